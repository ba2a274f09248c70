// The worker that runs programs: it passes each request to the interpreter, and passes on what comes out.

import init, { type InitOutput } from "../../generated/core.js";
import type { Event, FromWorker, Output, Stop, ToWorker } from "../protocol";
import { Backlog } from "./backlog";
import { callPausing } from "./pause.js";

/** Milliseconds from one pause to the next. */
const PAUSE_INTERVAL = 20;

/** The page gets a millisecond to show this much, and at least `LEAST_REST` for any batch. */
const WEIGHT_PER_MILLISECOND = 800;
const LEAST_REST = 40;

const backlog = new Backlog();
let sendDue = 0;
let pauseDue = 0;
let order = "";
let stop: Stop | null = null;

function post(message: FromWorker): void {
  postMessage(message);
}

function send(): void {
  const { outputs, weight } = backlog.take();
  if (outputs.length === 0) return;
  post({ kind: "output", outputs });
  sendDue = performance.now() + LEAST_REST + weight / WEIGHT_PER_MILLISECOND;
}

function show(output: Output): void {
  backlog.add(output);
  if (performance.now() >= sendDue) send();
}

function finish(last: FromWorker): void {
  send();
  sendDue = 0;
  post(last);
}

// As src/front/playground/outside.rs declares it.
const outside = {
  print: (text: string): void => show({ kind: "printed", text }),
  emit(json: string): void {
    const event: Event = JSON.parse(json);
    if (event.kind === "reply") finish(event);
    // The page must have these even if the next form never lets another message out.
    else if (event.kind === "kept") post(event);
    else show(event);
  },
  order: (): string => order,
  isPauseDue(): boolean {
    const now = performance.now();
    if (now >= sendDue) send();
    if (now < pauseDue) return false;
    pauseDue = now + PAUSE_INTERVAL;
    return true;
  },
  wasStopped: (): boolean => stop !== null,
  takeInterrupt(): boolean {
    if (stop !== "interrupt") return false;
    stop = null;
    return true;
  },
  seconds: (): number => (performance.timeOrigin + performance.now()) / 1000,
  seed: (): number => Math.floor(Math.random() * 2 ** 32),
};
Object.assign(globalThis, { outside });

let started: Promise<InitOutput>;

// The page sends no request until it has had the reply to the last.
addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "start") {
    started = init({ module_or_path: data.module });
  } else if (data.kind === "stop") {
    stop = data.stop;
  } else {
    // Half of a surrogate pair is no text to Rust.
    order = JSON.stringify(data, (_, part) =>
      typeof part === "string" ? part.toWellFormed() : part,
    );
    stop = data.stop;
    try {
      await callPausing((await started).serve);
    } catch (error) {
      finish({ kind: "died", why: String(error) });
    }
  }
});
