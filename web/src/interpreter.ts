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
  note(text: string): void;
  replied(reply: Reply): void;
  /** A job has begun, or with `null` the last has ended. */
  began(activity: string | null): void;
}

function unplaced(kind: Problem["kind"], message: string, help: string | null): Reply {
  const text = `error: ${message}\n${help ? `  = help: ${help}\n` : ""}`;
  return {
    problem: { kind, message, help, text, place: null },
    value: null,
    isWaiting: false,
    pause: null,
    isMidDatum: false,
    hasChanged: false,
    hasKept: false,
    loaded: [],
    breaks: [],
    conditions: [],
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
  names: string[] = [];
  /** What would end the program, if it is in the middle of something. */
  private wayOut: Request | null = null;

  private readonly workerUrl = URL.createObjectURL(
    new Blob([WORKER_SOURCE], { type: "text/javascript" }),
  );
  private worker: Worker;
  /** Takes the reply to the present request. */
  private pending: ((reply: Reply) => void) | null = null;
  private isLost = false;

  private jobs: Promise<void> = Promise.resolve();
  private jobsAsked = 0;
  private jobsEnded = 0;
  private isStopping = false;

  /** All that it takes to make the definitions again. */
  private file = "";
  private header = "";
  private kept: (string | null)[] = [];

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly listener: Listener,
  ) {
    this.worker = this.spawn();
  }

  /** Does `work` in the place of whatever is being done. Only `work` may call `ask`. */
  perform(activity: string, work: () => Promise<void>): void {
    const number = ++this.jobsAsked;
    this.stopJob();
    this.jobs = this.jobs.then(async () => {
      try {
        if (number !== this.jobsAsked) return;
        this.isStopping = false;
        await this.restoreIfLost();
        await work();
        await this.restoreIfLost();
      } catch (error) {
        reportError(error);
      } finally {
        this.jobsEnded = number;
        if (number === this.jobsAsked) this.listener.began(null);
      }
    });
    this.listener.began(activity);
  }

  /** Whether another job is waiting to take the place of the present one. */
  get isSuperseded(): boolean {
    return this.jobsAsked > this.jobsEnded + 1;
  }

  async ask<R extends Request>(request: R): Promise<ReplyTo<R>> {
    if (this.isStopping || this.isLost) return { ...STOPPED, value: null };
    if (request.method === "run" || request.method === "restore") this.file = request.file;
    const reply = await this.send(request);
    return { ...reply, value: reply.value && Object.values(reply.value)[0] };
  }

  stop(): void {
    const { wayOut } = this;
    if (this.jobsAsked > this.jobsEnded || !wayOut) {
      this.stopJob();
      return;
    }
    this.perform("Stopping", async () => {
      const isInput = wayOut.method === "input";
      await this.send(wayOut, isInput);
      this.listener.note(isInput ? "Stopped waiting for input." : "Stopped.");
    });
  }

  private stopJob(): void {
    const { pending } = this;
    this.isStopping = true;
    if (!pending) return;
    this.worker.postMessage({ kind: "stop" } satisfies ToWorker);
    setTimeout(() => this.pending === pending && this.lose(STOPPED), PATIENCE);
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
    const endOfInput = reply.isWaiting ? ({ method: "input", line: null } as const) : null;
    this.wayOut = reply.pause ? { method: "enter", entry: ",leave" } : endOfInput;
    this.listener.replied(reply);
    this.names = reply.names;
    pending?.(reply);
  }

  private lose(reply: Reply): void {
    this.worker.onmessage = null;
    this.worker.onerror = null;
    this.worker.terminate();
    this.isLost = true;
    this.finish({ ...reply, hasChanged: true });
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
