// What the page and its worker say to each other. The shapes come from src/playground/json.rs.

/** A row and a column, from 1. */
export type Square = [row: number, column: number];

export interface Board {
  size: number;
  queens: Square[];
  attack: [Square, Square] | null;
}

/** Part of one line of a file. `text` is that line as it was when it ran. */
export interface Place {
  file: string;
  line: number;
  text: string;
  from: number;
  to: number;
}

export interface Problem {
  kind: "error" | "warning" | "stopped" | "exited";
  message: string;
  help: string | null;
  /** All of it, as the terminal shows it. */
  text: string;
  place: Place | null;
}

export interface Solutions {
  count: number;
  expected: number;
  boards: Board[];
  names: string[];
}

export interface Candidate {
  board: Board;
  caption: string;
  exchange: string;
  isKept: boolean;
  isMistake: boolean;
}

export interface Search {
  candidates: Candidate[];
  isCut: boolean;
  failure: Problem | null;
}

export interface StepLine {
  definitions: string[];
  before: string;
  part: string;
  after: string;
  rule: string | null;
}

export interface Steps {
  lines: StepLine[];
  leftOut: number;
  ending: string | null;
  failure: Problem | null;
}

export interface Verdict {
  verdict: string;
  earnsPoint: boolean;
  message: string;
  notes: string[];
  context: string | null;
  place: Place | null;
  board: Board | null;
  refusedAt: number | null;
}

export type Request =
  | { method: "run"; file: string }
  | { method: "restore"; file: string | undefined; forms: string[] }
  | { method: "enter"; entry: string }
  | { method: "input"; line: string | undefined }
  | { method: "solutions"; size: number }
  | { method: "search"; size: number }
  | { method: "steps"; expression: string; isNormal: boolean }
  | { method: "check"; file: string; exercise: string };

interface Values {
  solutions: Solutions;
  search: Search;
  steps: Steps;
  check: Verdict;
}

export type ValueOf<R extends Request> = R["method"] extends keyof Values
  ? Values[R["method"]]
  : null;

export interface Reply<T = unknown> {
  value?: T;
  problem?: Problem;
  /** The program has paused in `read`. */
  isWaiting: boolean;
  /** Those that the user can use now, beside the predefined ones. */
  names: string[];
}

/** Something for the REPL to show. */
export type Output =
  | { kind: "printed" | "value"; text: string }
  | { kind: "warning"; problem: Problem }
  | { kind: "picture"; svg: string; description: string }
  | { kind: "file"; name: string; text: string }
  | { kind: "gap" };

/** A change to the definitions. A form that is `null` cannot be done again. */
export type Change =
  | { kind: "kept"; header: string; from: number; forms: (string | null)[] }
  | { kind: "defined"; name: string };

export interface Surroundings {
  files: [name: string, text: string][];
  width: number;
}

export type ToWorker =
  | { kind: "start"; module: WebAssembly.Module }
  | ({ kind: "request"; request: Request; isStopped: boolean } & Surroundings)
  | { kind: "stop" };

export type Replied = { kind: "reply"; reply: Reply };

export type FromWorker =
  Change | Replied | { kind: "output"; outputs: Output[] } | { kind: "died"; why: string };
