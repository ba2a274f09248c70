// The interpreter as the page sees it: one job at a time, which can be stopped, in a worker that is
// replaced if it is lost.

import type {
  FromWorker,
  Output,
  Problem,
  Reply,
  ReplyTo,
  Request,
  Surroundings,
  ToWorker,
} from "./protocol";

/** The text of worker/main.ts, which the bundler fills in. */
declare const WORKER_SOURCE: string;

/** Milliseconds that a program has to stop in. One huge multiplication cannot. */
const PATIENCE = 150;

export interface Listener {
  surroundings(): Surroundings;
  output(output: Output): void;
  defined(name: string): void;
  note(text: string): void;
  /** `activity` or `isWaiting` has changed. */
  changed(): void;
}

function unplaced(kind: Problem["kind"], message: string, help: string | null): Reply {
  const text = `error: ${message}\n${help ? `  = help: ${help}\n` : ""}`;
  return {
    problem: { kind, message, help, text, place: null },
    value: null,
    isWaiting: false,
    names: [],
  };
}

const STOPPED = unplaced("stopped", "interrupted", null);

function died(why: string): Reply {
  return /stack|recursion/i.test(why)
    ? unplaced(
        "error",
        "the browser's stack ran out",
        "is one expression very long, or very deeply nested? The command has more room",
      )
    : unplaced("error", `the interpreter failed (${why})`, null);
}

export class Interpreter {
  /** What the present job is doing, if there is one. */
  activity: string | null = null;
  isWaiting = false;
  names: string[] = [];

  private readonly workerUrl = URL.createObjectURL(
    new Blob([WORKER_SOURCE], { type: "text/javascript" }),
  );
  private worker: Worker;
  /** Takes the reply to the present request. */
  private pending: ((reply: Reply) => void) | null = null;
  private isLost = false;

  private jobs: Promise<void> = Promise.resolve();
  private jobsAsked = 0;
  private isStopping = false;

  /** All that it takes to make the definitions again. */
  private file: string | null = null;
  private header = "";
  private kept: (string | null)[] = [];

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly listener: Listener,
  ) {
    this.worker = this.spawn();
  }

  /** Does `work` in the place of whatever is being done. Only `work` may call `ask`. */
  perform(activity: string, work: () => Promise<void>): Promise<void> {
    const number = ++this.jobsAsked;
    this.stopJob();
    this.jobs = this.jobs.catch(reportError).then(async () => {
      if (number !== this.jobsAsked) return;
      try {
        this.begin(activity);
        await this.restoreIfLost();
        await work();
        await this.restoreIfLost();
      } finally {
        this.begin(null);
      }
    });
    return this.jobs;
  }

  async ask<R extends Request>(request: R): Promise<ReplyTo<R>> {
    if (this.isWaiting && request.method !== "input") await this.abandonInput();
    if (this.isStopping || this.isLost) return { ...STOPPED, value: null };
    if (request.method === "run" || request.method === "restore") this.file = request.file;
    const reply = await this.send(request);
    return { ...reply, value: reply.value && Object.values(reply.value)[0] };
  }

  stop(): void {
    if (this.activity === null && this.isWaiting) {
      void this.perform("Stopping", () => this.abandonInput());
    } else {
      this.stopJob();
    }
  }

  private begin(activity: string | null): void {
    this.activity = activity;
    this.isStopping = false;
    this.listener.changed();
  }

  private stopJob(): void {
    const { pending } = this;
    this.isStopping = this.activity !== null;
    if (!pending) return;
    this.worker.postMessage({ kind: "stop" } satisfies ToWorker);
    setTimeout(() => this.pending === pending && this.lose(STOPPED), PATIENCE);
  }

  private async abandonInput(): Promise<void> {
    await this.send({ method: "input", line: null }, true);
    this.listener.note("Stopped waiting for input.");
  }

  private send(request: Request, isStopped = false): Promise<Reply> {
    const surroundings = this.listener.surroundings();
    this.worker.postMessage({
      kind: "request",
      request,
      isStopped,
      ...surroundings,
    } satisfies ToWorker);
    return new Promise((finish) => {
      this.pending = finish;
    });
  }

  private spawn(): Worker {
    const worker = new Worker(this.workerUrl);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    worker.onerror = (event) => this.lose(died(event.message ?? "it could not start"));
    worker.postMessage({ kind: "start", module: this.module } satisfies ToWorker);
    return worker;
  }

  private receive(message: FromWorker): void {
    switch (message.kind) {
      case "output":
        for (const output of message.outputs) this.listener.output(output);
        break;
      case "kept":
        this.header = message.header;
        this.kept = this.kept.slice(0, message.from).concat(message.forms);
        break;
      case "defined":
        this.listener.defined(message.name);
        break;
      case "reply":
        this.finish(message.reply);
        break;
      case "died":
        this.lose(died(message.why));
        break;
    }
  }

  private finish(reply: Reply): void {
    const { pending } = this;
    this.pending = null;
    this.isWaiting = reply.isWaiting;
    this.names = reply.names;
    pending?.(reply);
  }

  private lose(reply: Reply): void {
    this.worker.onmessage = null;
    this.worker.onerror = null;
    this.worker.terminate();
    this.isLost = true;
    this.finish(reply);
    this.listener.changed();
  }

  private async restoreIfLost(): Promise<void> {
    if (!this.isLost) return;
    const forms = this.kept.filter((form) => form !== null);
    const isWhole = forms.length === this.kept.length;
    // If making them again loses this worker too, the next starts with none.
    this.kept = [];
    this.worker = this.spawn();
    this.isLost = false;

    const request: Request = { method: "restore", file: this.file, forms: [this.header, ...forms] };
    const { problem } = await this.send(request);
    const restarted = "The interpreter was restarted";
    if (problem)
      this.listener.note(`${restarted}, and lacks some definitions. Run the program again.`);
    else if (isWhole) this.listener.note(`${restarted}, with your definitions.`);
    else
      this.listener.note(
        `${restarted}, with your definitions, but not what came of chance or input.`,
      );
  }
}
