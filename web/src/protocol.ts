// What the page and its worker say to each other. All that reaches the interpreter or comes from
// it is declared in src/front/playground/protocol.rs.

import type { Answer, Event, Order, Reply, Request } from "../generated/protocol";

export type * from "../generated/protocol";

/** The value in the reply to a request, for those that have one. */
export type ValueOf<R extends Request> =
  Extract<Answer, Record<R["method"], unknown>> extends Record<R["method"], infer V> ? V : never;

export type ReplyTo<R extends Request> = Omit<Reply, "value"> & { value: ValueOf<R> | null };

/** A change to the definitions. */
export type Change = Extract<Event, { kind: "kept" }>;

export type Replied = Extract<Event, { kind: "reply" }>;

/** Something for the REPL to show. */
export type Output =
  Exclude<Event, Change | Replied> | { kind: "printed"; text: string } | { kind: "gap" };

export type Surroundings = Omit<Order, "request">;

/** After an interrupt, a driver loop goes back to its prompt. */
export type Stop = "stop" | "interrupt";

export type ToWorker =
  | { kind: "start"; module: WebAssembly.Module }
  | ({ kind: "request"; stop: Stop | null } & Order)
  | { kind: "stop"; stop: Stop };

export type FromWorker =
  Change | Replied | { kind: "output"; outputs: Output[] } | { kind: "died"; why: string };
