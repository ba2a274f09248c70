// What running, checking and the REPL do to the state.

import { Interpreter } from "./interpreter";
import type { Programs } from "./programs";
import type { Problem, Reply, ReplyTo, Request } from "./protocol";
import {
  boardsToMake,
  type Edition,
  editionOf,
  hasBoards,
  isHeld,
  isPresent,
  NO_RESULTS,
  type Result,
  type Store,
} from "./state";
import type { Transcript } from "./views/transcript";

const MAKING_BOARDS = "Making the boards";

export class Workbench {
  readonly interpreter: Interpreter;
  /** Shows a problem at its place in the program. */
  mark: (problem: Pick<Problem, "place" | "message" | "help"> | null) => void = () => {};
  /** The last text of which the REPL has said that it has not been run. */
  private saidOf: Edition | null = null;

  constructor(
    module: WebAssembly.Module,
    private readonly store: Store,
    private readonly programs: Programs,
    private readonly transcript: Transcript,
  ) {
    this.interpreter = new Interpreter(module, {
      surroundings: () => {
        const { work, others, breaks } = store.state;
        const files = [...others, work].map(({ file, text }): [string, string] => [file, text]);
        return { files, exercise: work.exercise, breaks: [...breaks], width: transcript.width };
      },
      output: (output) => transcript.show(output),
      note: (text) => transcript.note(text),
      replied: (reply) => this.replied(reply),
      began: (activity) => store.update({ activity }),
    });
    store.watch(
      (state) => [boardsToMake(state)],
      // Not while the views are being drawn.
      (view) => view && queueMicrotask(() => this.makeBoards()),
    );
  }

  /** Only a worked program that nobody has touched is run without being asked for. */
  start(): void {
    const { work } = this.store.state;
    this.store.update({ ...NO_RESULTS, breaks: [] });
    this.interpreter.perform("Starting", async () => {
      // What was being done for the last program has ended only now.
      this.store.update(NO_RESULTS);
      this.transcript.clear();
      if (this.programs.isUntouchedExample(work)) await this.runProgram();
      else await this.interpreter.ask({ method: "restore", file: work.file, forms: [] });
    });
  }

  run(): void {
    const { state } = this.store;
    if (hasBoards(state) && state.tab === "verdict") this.store.update({ tab: "solutions" });
    this.interpreter.perform("Running", async () => {
      await this.runProgram();
      // The boards are made at full speed, so a breakpoint needs a call of its own.
      const { state } = this.store;
      const canCall = this.interpreter.names.includes("queens") && !state.run?.problem;
      if (hasBoards(state) && state.breaks.length > 0 && canCall && !isHeld(state)) {
        const entry = `(length (queens ${state.size}))`;
        this.transcript.echo(entry, false);
        await this.evaluate({ method: "enter", entry });
      }
    });
  }

  stop(): void {
    this.interpreter.stop();
  }

  /** Boards of the size that was chosen before are no longer waited for. */
  resize(size: number): void {
    this.store.update({ size });
    if (this.store.state.activity === MAKING_BOARDS)
      this.interpreter.perform(MAKING_BOARDS, async () => {});
  }

  /** One of the debugger's, from a button. */
  command(entry: string): void {
    if (this.store.state.activity !== null) return;
    this.interpreter.perform("Evaluating", () => this.evaluate({ method: "enter", entry }));
  }

  rewrite(expression: string, isNormal: boolean): void {
    this.interpreter.perform("Rewriting", async () => {
      const { state } = this.store;
      const file = state.run && isPresent(state.run.edition, state) ? null : state.work.file;
      this.store.update({
        steps: await this.result({ method: "steps", expression, isNormal, file }),
      });
    });
  }

  check(): void {
    this.store.update({ tab: "verdict", isReplLarge: false, verdict: null });
    this.interpreter.perform("Checking", async () => {
      const { file, origin, given } = this.store.state.work;
      this.mark(null);
      const verdict = await this.result({ method: "check", file, text: null });
      const { value, edition } = verdict;
      // Who is sent a right answer has not done the work.
      const isTask = async (): Promise<boolean> =>
        given !== undefined &&
        (await this.result({ method: "check", file, text: given })).value?.earnsPoint === false;
      if (value?.earnsPoint && origin !== "own" && !(await isTask())) {
        value.earnsPoint = false;
        value.notes.push(
          "this began as someone else's answer, so the exercise is not marked as done",
        );
      }
      this.store.update({ verdict });
      if (!value) return;
      this.mark({ ...value, help: null });
      this.programs.judged(file, edition.text, value.earnsPoint);
    });
  }

  /** A line for the REPL, or for a program that is reading. Says whether it was taken. */
  enter(line: string | null): boolean {
    const { state } = this.store;
    if (state.activity !== null && state.activity !== MAKING_BOARDS) return false;
    if (line !== null) this.transcript.echo(line, state.isWaiting);
    this.sayIfNotRun();
    const request: Request = state.isWaiting
      ? { method: "input", line }
      : { method: "enter", entry: line ?? "" };
    this.interpreter.perform("Evaluating", () => this.evaluate(request));
    return true;
  }

  private sayIfNotRun(): void {
    const { state } = this.store;
    const isSaid = [state.run?.edition, this.saidOf].some((it) => it && isPresent(it, state));
    if (isSaid || isHeld(state) || this.programs.isUntouched(state.work)) return;
    this.saidOf = editionOf(state);
    const why = state.run ? "has changed since it was run" : "has not been run";
    this.transcript.remind(`${state.work.file} ${why}. Press Run to have its definitions here.`);
  }

  private async runProgram(): Promise<void> {
    const { file } = this.store.state.work;
    this.mark(null);
    this.store.update({ run: null });
    this.transcript.note(`A new environment, for ${file}.`);
    const { edition, problem } = await this.result({ method: "run", file });
    this.store.update({ run: { edition, problem, generation: this.store.state.generation } });
    this.report(problem);
  }

  /** `,break` and `,unbreak` change the breakpoints too. */
  private async evaluate(request: Request): Promise<void> {
    const { breaks } = this.store.state;
    const reply = await this.interpreter.ask(request);
    if (reply.problem?.kind !== "stopped" && breaks === this.store.state.breaks) {
      this.store.update({ breaks: reply.breaks });
    }
    this.report(reply.problem);
  }

  private makeBoards(): void {
    const method = boardsToMake(this.store.state);
    if (!method) return;
    this.interpreter.perform(MAKING_BOARDS, async () => {
      const { size, run } = this.store.state;
      const boards = await this.result({ method, size });
      // Those that gave way to another job are made again after it.
      if (!run || this.interpreter.isSuperseded) return;
      const { generation } = this.store.state;
      this.store.update({ [method]: { ...boards, size, generation, edition: run.edition } });
      const failure =
        boards.problem ?? (method === "search" ? this.store.state.search?.value?.failure : null);
      if (failure?.place && !run.problem) this.report(failure);
    });
  }

  private async result<R extends Request>(
    request: R,
  ): Promise<Result<NonNullable<ReplyTo<R>["value"]>>> {
    const { state } = this.store;
    const { value, problem } = await this.interpreter.ask(request);
    return {
      value: value ?? null,
      problem,
      edition: editionOf(state),
      generation: state.generation,
    };
  }

  private replied({ isWaiting, pause, hasChanged }: Reply): void {
    const { state } = this.store;
    const afterPause = hasBoards(state) ? "solutions" : "verdict";
    const isNews = pause && (hasChanged || !state.pause);
    this.store.update({
      isWaiting,
      pause,
      generation: state.generation + Number(hasChanged),
      tab: isNews ? "pause" : !pause && state.tab === "pause" ? afterPause : state.tab,
      isReplLarge: state.isReplLarge && !isNews,
    });
  }

  private report(problem: Problem | null): void {
    if (!problem) return;
    this.transcript.problem(problem);
    this.mark(problem);
  }
}
