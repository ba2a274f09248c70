// All that the views show, in one value. Actions make a new one, and the views are drawn from it.
// Each result says what it came from, so none can be taken for the present one when it is not.

import type {
  Exercise,
  Pause,
  Problem,
  Progress,
  Search,
  Solutions,
  Steps,
  Verdict,
} from "./protocol";
import type { Work } from "./shelf";

export const QUEENS = "2.42";

export type Tab = "solutions" | "search" | "verdict" | "steps" | "help" | "pause";

/** The open program's text, and the other programs, which it may load. */
export interface Edition {
  text: string;
  others: readonly Work[];
}

export interface Result<T> {
  value: T | null;
  problem: Problem | null;
  edition: Edition;
  generation: number;
}

export interface Boards<T> extends Result<T> {
  size: number;
}

/** The last time that the open program was run. */
export interface Run {
  file: string;
  edition: Edition;
  problem: Problem | null;
}

export interface State {
  exercise: Exercise;
  work: Work;
  others: readonly Work[];
  /** Counts the times that a program has been opened. Going on in a copy is not one of them. */
  openings: number;
  progress: Progress;
  /** The exercises that are to be checked when there is nothing else to do. */
  unchecked: readonly string[];
  isCheckingHalted: boolean;
  hintsShown: number;
  isAnswerShown: boolean;
  tab: Tab;
  size: number;
  isReplLarge: boolean;
  /** The names of the procedures to pause at. */
  breaks: readonly string[];

  /** Counts runs, and whatever else may have changed a definition. */
  generation: number;
  run: Run | null;
  /** The files that the present definitions come from, and `null` if some were typed. */
  causes: readonly (string | null)[];
  /** What Stop has ended, if that is still a reason to make no boards. */
  halted: "boards" | "other work" | null;
  /** The worker was replaced, and its definitions have not been made again. */
  isLacking: boolean;
  /** The lines that were entered while something was running. `null` ends a program's input. */
  typedAhead: readonly (string | null)[];
  activity: string | null;
  isWaiting: boolean;
  /** The program that is waiting has been given only a part of an expression. */
  isMidDatum: boolean;
  pause: Pause | null;

  solutions: Boards<Solutions> | null;
  search: Boards<Search> | null;
  steps: Result<Steps> | null;
  verdict: Result<Verdict> | null;
}

export const NO_RESULTS = {
  run: null,
  causes: [],
  halted: null,
  typedAhead: [],
  solutions: null,
  search: null,
  steps: null,
  verdict: null,
};

export function editionOf({ work, others }: State): Edition {
  return { text: work.text, others };
}

export function isPresent({ text, others }: Edition, state: State): boolean {
  return text === state.work.text && others === state.others;
}

export function hasBoards({ exercise }: State): boolean {
  return exercise.id === QUEENS;
}

export function usualTab({ id, hasCheck }: Exercise): Tab {
  return id === QUEENS ? "solutions" : hasCheck ? "verdict" : "help";
}

export function isFinished({ exercise, progress }: State): boolean {
  return progress.finished.includes(exercise.id);
}

/** Where the definitions come from, beside the program that was run. */
export function additions({ run, causes }: State): (string | null)[] {
  return run ? causes.filter((cause) => cause !== run.file) : [];
}

/** A program is in the middle of something. */
export function isHeld({ isWaiting, pause }: State): boolean {
  return isWaiting || pause !== null;
}

/** The run's error, until a change at the REPL may have mended it. */
export function problemOfRun(state: State): Problem | null {
  return additions(state).length > 0 ? null : (state.run?.problem ?? null);
}

/** What is running came from a text that has been edited since, so its places are not this text's. */
export function isRunOutdated(state: State): boolean {
  return state.run !== null && !isPresent(state.run.edition, state);
}

/** Boards of other definitions, or of another size, are not shown at all. */
export function ofThisEnvironment<T>(boards: Boards<T> | null, state: State): Boards<T> | null {
  return boards?.generation === state.generation && boards.size === state.size ? boards : null;
}

/** The view in sight, if it lacks boards that can now be made. */
export function boardsToMake(state: State): "solutions" | "search" | null {
  const { tab, run } = state;
  if (tab !== "solutions" && tab !== "search") return null;
  const isStopped = state.halted !== null || problemOfRun(state)?.kind === "stopped";
  const isReady = run && !isStopped && !isHeld(state) && !state.activity;
  return isReady && !ofThisEnvironment<unknown>(state[tab], state) ? tab : null;
}

export class Store {
  private readonly drawings: (() => void)[] = [];

  constructor(public state: State) {}

  update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    for (const drawing of this.drawings) drawing();
  }

  /** Draws some parts of the state, now and whenever one of them is another. */
  watch<const T extends unknown[]>(
    select: (state: State) => T,
    draw: NoInfer<(...parts: T) => void>,
  ): void {
    let last: T | undefined;
    const drawing = (): void => {
      const parts = select(this.state);
      if (last?.every((part, at) => part === parts[at])) return;
      last = parts;
      draw(...parts);
    };
    this.drawings.push(drawing);
    drawing();
  }
}
