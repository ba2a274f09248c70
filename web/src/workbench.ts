// What running, checking and the REPL do to the state.

import type { Folder } from "./folder";
import { Interpreter } from "./interpreter";
import type { Problem, Reply, ReplyTo, Request } from "./protocol";
import type { Work } from "./shelf";
import {
  boardsToMake,
  type Edition,
  editionOf,
  hasBoards,
  isHeld,
  isPresent,
  isRunOutdated,
  NO_RESULTS,
  problemOfRun,
  type Result,
  type Store,
  type Tab,
} from "./state";
import type { Transcript } from "./views/transcript";

const MAKING_BOARDS = "Making the boards";
const READING = "Running on your input";

function listing(files: Work[]): [string, string][] {
  return files.map(({ file, exercise }) => [file, exercise]);
}

export class Workbench {
  readonly interpreter: Interpreter;
  /** Shows a problem at its place in the program. */
  mark: (problem: Pick<Problem, "place" | "message" | "help"> | null) => void = () => {};
  /** The last text of which the REPL has said that it has not been run. */
  private saidOf: Edition | null = null;
  /** The conditions of the breakpoints that have one, which must outlast each environment. */
  private conditions: [string, string][] = [];
  /** Lines that were entered while a program that reads was busy with the last. */
  private typedAhead: (string | null)[] = [];
  /** What is running, or is held, was begun at the REPL and not by Run. */
  private isFromRepl = false;
  /** The last error was in making the boards, which is done in a copy that keeps no calls. */
  private hasBoardsFailed = false;

  constructor(
    module: WebAssembly.Module,
    private readonly store: Store,
    private readonly folder: Folder,
    private readonly transcript: Transcript,
  ) {
    this.interpreter = new Interpreter(module, {
      surroundings: () => {
        const { work, others, breaks } = store.state;
        const programs = [...folder.listedFor(work.exercise), ...others, work];
        this.conditions = this.conditions.filter(([name]) => breaks.includes(name));
        return {
          files: programs.map(({ file, text }): [string, string] => [file, text]),
          exercise: work.exercise,
          breaks: [...breaks],
          conditions: this.conditions,
          width: transcript.width,
        };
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
      if (this.folder.kindOf(work) === "worked") await this.runProgram();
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
      const mayPause = state.breaks.length > 0 || /^[^;]*\(breakpoint\)/m.test(state.work.text);
      if (hasBoards(state) && mayPause && !state.run?.problem && !isHeld(state)) {
        await this.callQueens();
      }
    });
  }

  stop(): void {
    const { state } = this.store;
    this.typedAhead = [];
    if (state.activity !== null || isHeld(state)) this.store.update({ isHalted: true });
    this.interpreter.stop();
  }

  /** Asks for another view, or for boards of another size. Those being made are no longer waited for. */
  look(at: { tab: Tab } | { size: number }): void {
    const before = this.store.state;
    const { tab, size } = { ...before, ...at };
    const isOfBoards = tab === "solutions" || tab === "search";
    this.store.update({ tab, size, isHalted: before.isHalted && !isOfBoards });
    if (before.activity === MAKING_BOARDS && isOfBoards && (tab !== before.tab || "size" in at)) {
      this.interpreter.perform(MAKING_BOARDS, async () => {});
    }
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
      const { work } = this.store.state;
      const { id, file: stub, copies } = this.folder.exercise(work.exercise);
      // A section's copy is checked through the answer that loads it.
      const file = copies.includes(work.file) ? (this.folder.ownFor(id)?.file ?? stub) : work.file;
      const checked = this.folder.files();
      this.mark(null);
      const verdict = await this.result({ method: "check", file, folder: listing(checked) });
      this.store.update({ verdict });
      const { value } = verdict;
      if (!value) return;
      this.mark({ ...value, help: null });
      this.folder.judged([id], value.tick ? [value.tick] : [], checked);
    });
  }

  /** Brings every tick up to date, unless that would end something that is running. */
  checkAll(): void {
    const { activity } = this.store.state;
    if (activity !== null && activity !== MAKING_BOARDS) return;
    this.interpreter.perform("Checking your folder", async () => {
      const checked = this.folder.files();
      const { value } = await this.result({ method: "mark", folder: listing(checked) });
      const ids = this.folder.contents.exercises.map(({ id }) => id);
      if (value) this.folder.judged(ids, value, checked);
    });
  }

  /** A line for the REPL, or for a program that is reading. Says whether it was taken. */
  enter(line: string | null): boolean {
    const { state } = this.store;
    if (state.activity === READING) {
      this.typedAhead.push(line);
      return true;
    }
    if (state.activity !== null && state.activity !== MAKING_BOARDS) return false;
    if (state.isWaiting) {
      this.typedAhead = [line];
      this.interpreter.perform(READING, () => this.giveInput());
      return true;
    }

    const entry = line ?? "";
    this.transcript.echo(entry, false);
    this.sayIfNotRun();
    this.interpreter.perform("Evaluating", async () => {
      if (entry.trim() === ",debug" && this.hasBoardsFailed) await this.callQueens();
      if (entry.trim() === ",restart") this.store.update({ isAltered: false });
      this.isFromRepl ||= !this.store.state.pause;
      await this.evaluate({ method: "enter", entry }, !entry.trim().startsWith(","));
    });
    return true;
  }

  private async giveInput(): Promise<void> {
    while (this.store.state.isWaiting && this.typedAhead.length > 0) {
      const line = this.typedAhead.shift() ?? null;
      if (line !== null) this.transcript.echo(line, true);
      await this.evaluate({ method: "input", line });
    }
    const unread = this.typedAhead.splice(0).filter((line) => line !== null);
    if (unread.length > 0) this.transcript.note(`The program did not read: ${unread.join(" ")}`);
  }

  /** Makes the boards where the debugger can see it done. */
  private async callQueens(): Promise<void> {
    const { size } = this.store.state;
    this.transcript.echo(`(length (queens ${size}))`, false);
    await this.evaluate({ method: "queens", size });
  }

  private sayIfNotRun(): void {
    const { state } = this.store;
    const isSaid = [state.run?.edition, this.saidOf].some((it) => it && isPresent(it, state));
    if (isSaid || isHeld(state) || this.folder.kindOf(state.work) === "blank") return;
    this.saidOf = editionOf(state);
    const why = state.run ? "has changed since it was run" : "has not been run";
    this.transcript.remind(`${state.work.file} ${why}. Press Run to have its definitions here.`);
  }

  private async runProgram(): Promise<void> {
    const { file } = this.store.state.work;
    this.mark(null);
    this.isFromRepl = false;
    this.hasBoardsFailed = false;
    this.store.update({ run: null, isAltered: false, isHalted: false });
    this.transcript.note(`A new environment, for ${file}.`);
    const { edition, problem } = await this.result({ method: "run", file });
    this.store.update({ run: { edition, problem } });
    this.report(problem);
  }

  /** `isCode` says that the student has typed Scheme, and not a command or a program's input. */
  private async evaluate(request: Request, isCode = false): Promise<void> {
    const before = this.store.state;
    const { problem, breaks, conditions, hasKept, loaded } = await this.interpreter.ask(request);
    const isStopped = problem?.kind === "stopped";
    this.hasBoardsFailed &&= !problem && !hasKept;
    // `,break` and `,unbreak` change the breakpoints too.
    if (!isStopped && before.breaks === this.store.state.breaks) {
      this.conditions = conditions;
      this.store.update({ breaks });
    }
    if (loaded.includes(before.work.file)) {
      this.mark(null);
      this.store.update({ run: { edition: editionOf(before), problem }, isHalted: isStopped });
    } else if (hasKept && (isCode || this.isFromRepl)) {
      this.mark(null);
      this.store.update({ isAltered: true, isHalted: isStopped });
    }
    this.report(problem);
  }

  private makeBoards(): void {
    const method = boardsToMake(this.store.state);
    if (!method) return;
    this.interpreter.perform(MAKING_BOARDS, async () => {
      const { size, run } = this.store.state;
      const boards = await this.result({ method, size });
      // Those that gave way to another job, or were stopped, are made again when they are wanted.
      if (!run || this.interpreter.isSuperseded || this.store.state.isHalted) return;
      const { generation } = this.store.state;
      this.store.update({ [method]: { ...boards, size, generation, edition: run.edition } });
      const failure =
        boards.problem ?? (method === "search" ? this.store.state.search?.value?.failure : null);
      this.hasBoardsFailed = Boolean(failure?.place) && !problemOfRun(this.store.state);
      if (this.hasBoardsFailed) this.report(failure ?? null);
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

  private replied({ isWaiting, isMidDatum, pause, hasChanged }: Reply): void {
    const { state } = this.store;
    const afterPause = hasBoards(state) ? "solutions" : "verdict";
    const isNews = pause && (hasChanged || !state.pause);
    this.store.update({
      isWaiting,
      isMidDatum,
      pause,
      generation: state.generation + Number(hasChanged),
      tab: isNews ? "pause" : !pause && state.tab === "pause" ? afterPause : state.tab,
      isReplLarge: state.isReplLarge && !isNews,
    });
  }

  private report(problem: Problem | null): void {
    if (!problem) return;
    this.transcript.problem(problem);
    if (!isRunOutdated(this.store.state)) this.mark(problem);
  }
}
