// What running, checking and the REPL do to the state.

import type { Course } from "./course";
import type { Folder } from "./folder";
import { Interpreter, RESTORING } from "./interpreter";
import type { Problem, Reply, ReplyTo, Request, Stop, Tick } from "./protocol";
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
  type State,
  type Store,
  type Tab,
  usualTab,
} from "./state";
import type { Transcript } from "./views/transcript";

const MAKING_BOARDS = "Making the boards";
const CHECKING_ALL = "Checking your folder";

/** The folder is checked for so many exercises at a time, so that little is lost when it gives way. */
const EXERCISES_AT_ONCE = 10;

function namesOf(works: Work[]): string[] {
  return works.map(({ file }) => file);
}

/** The work that the state calls for, if there is nothing else to wait for. */
function dueWork(state: State): "line" | "boards" | "checks" | null {
  // What the student did not ask for gives way to what they type.
  const isFree = [null, MAKING_BOARDS, CHECKING_ALL].includes(state.activity);
  if (isFree && state.typedAhead.length > 0) return "line";
  if (state.activity !== null) return null;
  if (boardsToMake(state)) return "boards";
  return state.unchecked.length > 0 && !state.isCheckingHalted && !isHeld(state) ? "checks" : null;
}

export class Workbench {
  readonly interpreter: Interpreter;
  /** Shows a problem at its place in the program. */
  mark: (problem: Pick<Problem, "place" | "message" | "help"> | null) => void = () => {};
  /** The last text of which the REPL has said that it has not been run. */
  private saidOf: Edition | null = null;
  /** The conditions of the breakpoints that have one, which must outlast each environment. */
  private conditions: [string, string][] = [];
  /** The last error was in making the boards, which is done in a copy that keeps no calls. */
  private hasBoardsFailed = false;

  constructor(
    module: WebAssembly.Module,
    private readonly store: Store,
    private readonly folder: Folder,
    private readonly course: Course,
    private readonly transcript: Transcript,
  ) {
    this.interpreter = new Interpreter(module, {
      surroundings: () => {
        const { exercise, work, others, breaks } = store.state;
        const stub = folder.named(exercise.file) ?? work;
        const programs = folder.withStubs([stub, ...others, work]);
        this.conditions = this.conditions.filter(([name]) => breaks.includes(name));
        return {
          files: programs.map(({ file, text }): [string, string] => [file, text]),
          exercise: exercise.id,
          breaks: [...breaks],
          conditions: this.conditions,
          width: transcript.width,
        };
      },
      output: (output) => transcript.show(output),
      note: (text) => transcript.note(text),
      replied: (reply) => this.replied(reply),
      began: (activity) => store.update({ activity }),
      lacks: (isLacking) => store.update({ isLacking }),
    });
    store.watch(
      (state) => [dueWork(state)],
      // Not while the views are being drawn.
      (due) => due && queueMicrotask(() => this.doWhatIsDue()),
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
      if (this.folder.kindOf(work) === "worked" && work.given === undefined)
        await this.runProgram();
      else await this.interpreter.ask({ method: "restore", file: work.file, forms: [] });
    });
  }

  run(): void {
    const { state } = this.store;
    if (hasBoards(state) && state.tab === "verdict") this.store.update({ tab: "solutions" });
    this.dropTypedAhead();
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

  stop(how: Stop = "stop"): void {
    const { state } = this.store;
    this.dropTypedAhead();
    if (state.activity !== null || isHeld(state)) {
      const isOfBoards = state.activity === MAKING_BOARDS || state.halted === "boards";
      this.store.update({ halted: isOfBoards ? "boards" : "other work", isCheckingHalted: true });
    }
    this.interpreter.stop(how);
  }

  restore(): void {
    this.interpreter.perform(RESTORING, () => this.interpreter.restore());
  }

  /** Asks for another view, or for boards of another size. Those being made are no longer waited for. */
  look(at: { tab: Tab } | { size: number }): void {
    const before = this.store.state;
    const { tab, size } = { ...before, ...at };
    const isOfBoards = tab === "solutions" || tab === "search";
    this.store.update({ tab, size, halted: isOfBoards ? null : before.halted });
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
      const isDefined = state.run && isPresent(state.run.edition, state) && !problemOfRun(state);
      const file = isDefined ? null : state.work.file;
      this.store.update({
        steps: await this.result({ method: "steps", expression, isNormal, file }),
      });
    });
  }

  check(): void {
    const { exercise } = this.store.state;
    if (!exercise.hasCheck) return;
    this.store.update({ tab: "verdict", isReplLarge: false, verdict: null });
    this.interpreter.perform("Checking", async () => {
      const { file } = this.store.state.work;
      const checked = this.folder.handedIn();
      this.mark(null);
      const verdict = await this.result({ method: "check", file, folder: namesOf(checked) });
      this.store.update({ verdict });
      const { value } = verdict;
      if (!value) return;
      this.mark({ ...value, help: null });
      this.judged([exercise.id], value.tick ? [value.tick] : [], checked);
      this.store.update({ isCheckingHalted: false });
    });
  }

  /** A line for the REPL, or for a program that is reading. It waits for whatever was asked for. */
  enter(line: string | null): void {
    this.store.update({ typedAhead: [...this.store.state.typedAhead, line] });
  }

  private doWhatIsDue(): void {
    const due = dueWork(this.store.state);
    if (due === "line") this.takeLine();
    else if (due === "boards") this.makeBoards();
    else if (due === "checks") this.checkAll();
  }

  private takeLine(): void {
    const { isWaiting, typedAhead } = this.store.state;
    const [line = null, ...later] = typedAhead;
    if (line !== null) this.transcript.echo(line, isWaiting);
    if (line !== null && !isWaiting) this.sayIfNotRun();
    this.interpreter.perform(isWaiting ? "Running on your input" : "Evaluating", async () => {
      if (isWaiting) return this.evaluate({ method: "input", line });
      if (line?.trim() === ",debug" && this.hasBoardsFailed) await this.callQueens();
      if (line !== null) await this.evaluate({ method: "enter", entry: line });
    });
    this.store.update({ typedAhead: later });
  }

  private dropTypedAhead(): void {
    const lines = this.store.state.typedAhead.filter((line) => line?.trim());
    if (lines.length > 0) this.transcript.note(`This was not entered: ${lines.join(" ")}`);
    this.store.update({ typedAhead: [] });
  }

  /** After a failure it goes on one exercise at a time, so that only that one goes unchecked. */
  private checkAll(): void {
    this.interpreter.perform(CHECKING_ALL, async () => {
      for (let count = EXERCISES_AT_ONCE; this.store.state.unchecked.length > 0; ) {
        const { unchecked } = this.store.state;
        const [exercises, checked] = [unchecked.slice(0, count), this.folder.handedIn()];
        const folder = namesOf(checked);
        const { value, problem } = await this.result({ method: "mark", exercises, folder });
        if (problem?.kind === "stopped") return;
        // More files have come in meanwhile.
        if (this.store.state.unchecked !== unchecked) continue;
        if (value || count === 1) this.judged(exercises, value ?? [], checked);
        else count = 1;
      }
      this.course.ticks.isWhole = true;
    });
  }

  private judged(exercises: string[], ticks: Tick[], checked: Work[]): void {
    const unchecked = this.store.state.unchecked.filter((id) => !exercises.includes(id));
    this.course.ticks.note(exercises, ticks, checked);
    this.store.update({ unchecked, progress: this.course.progress(unchecked) });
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
    this.hasBoardsFailed = false;
    this.store.update({ run: null, halted: null });
    this.transcript.note(`A new environment, for ${file}.`);
    const { edition, problem } = await this.result({ method: "run", file });
    this.store.update({ run: { file, edition, problem } });
    this.report(problem);
  }

  private async evaluate(request: Request): Promise<void> {
    const before = this.store.state;
    const { problem, breaks, conditions, hasKept, loaded } = await this.interpreter.ask(request);
    const isStopped = problem?.kind === "stopped";
    this.hasBoardsFailed &&= !problem && !hasKept;
    // `,break` and `,unbreak` change the breakpoints too.
    if (!isStopped && before.breaks === this.store.state.breaks) {
      this.conditions = conditions;
      this.store.update({ breaks });
    }
    const { file } = before.work;
    if (loaded.includes(file)) {
      this.store.update({ run: { file, edition: editionOf(before), problem } });
    }
    if (hasKept || loaded.includes(file)) {
      this.mark(null);
      // Boards that were stopped are made only when they are asked for.
      if (!isStopped && this.store.state.halted === "other work")
        this.store.update({ halted: null });
    }
    this.report(problem);
  }

  private makeBoards(): void {
    const method = boardsToMake(this.store.state);
    if (!method) return;
    this.interpreter.perform(MAKING_BOARDS, async () => {
      const { size, run } = this.store.state;
      const boards = await this.result({ method, size });
      // If that has killed the worker, its failure must outlast the restoring, or it would be repeated.
      await this.interpreter.restore();
      // Those that gave way to another job, or were stopped, are made again when they are wanted.
      if (!run || this.interpreter.isSuperseded || this.store.state.halted) return;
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

  private replied({ isWaiting, isMidDatum, pause, hasChanged, causes }: Reply): void {
    const { state } = this.store;
    const afterPause = usualTab(state.exercise);
    const isNews = pause && (hasChanged || !state.pause);
    this.store.update({
      isWaiting,
      isMidDatum,
      pause,
      causes: state.isLacking ? state.causes : causes,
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
