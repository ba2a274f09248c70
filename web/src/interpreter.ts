// The interpreter as the page sees it: one job at a time, which can be stopped, in a worker that is
// replaced if it is lost.

import type {
  Change,
  FromWorker,
  Output,
  Problem,
  Reply,
  ReplyTo,
  Request,
  Stop,
  Surroundings,
  ToWorker,
} from "./protocol";

/** The text of worker/main.ts, which the bundler fills in. */
declare const WORKER_SOURCE: string;

/** Milliseconds that a program has to stop in. One huge multiplication cannot. */
const PATIENCE = 150;

export const RESTORING = "Making your definitions again";

export interface Listener {
  surroundings(): Surroundings;
  output(output: Output): void;
  note(text: string): void;
  replied(reply: Reply): void;
  /** A job has begun, or with `null` the last has ended. */
  began(activity: string | null): void;
  /** Whether there are now definitions that the worker has lost. */
  lacks(isSo: boolean): void;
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
    causes: [],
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

/** Each form's text, if it can be done again, and the file for whose sake it was run. */
interface Journal {
  header: string;
  forms: Change["forms"];
}

function needsDefinitions(request: Request): boolean {
  if (request.method === "enter") return !/^\s*,restart\b/.test(request.entry);
  return !["run", "restore", "check", "mark"].includes(request.method);
}

export class Interpreter {
  names: string[] = [];
  /** What would end the program, if it is in the middle of something. */
  private wayOut: Request | null = null;

  private readonly workerUrl = URL.createObjectURL(
    new Blob([WORKER_SOURCE], { type: "text/javascript" }),
  );
  /** A lost one is replaced only for a request, so that one which cannot start is not tried for ever. */
  private worker: Worker | null;
  /** Takes the reply to the present request. */
  private pending: ((reply: Reply) => void) | null = null;

  private jobs: Promise<void> = Promise.resolve();
  private jobsAsked = 0;
  private jobsEnded = 0;
  private activity = "";
  private isStopping = false;

  /** The file that was run, and what the present worker has done. */
  private file = "";
  private journal: Journal = { header: "", forms: [] };
  /** What a lost worker had done. It is kept until all of it has been done again. */
  private lost: Journal | null = null;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly listener: Listener,
  ) {
    this.worker = this.spawn();
  }

  /** Does `work` in the place of whatever is being done. Only `work` may call `ask`. */
  perform(activity: string, work: () => Promise<void>): void {
    const number = ++this.jobsAsked;
    this.stopJob("stop");
    this.jobs = this.jobs.then(async () => {
      try {
        if (number !== this.jobsAsked) return;
        this.activity = activity;
        this.isStopping = false;
        const lostBefore = this.lost;
        await work();
        if (this.lost !== lostBefore && !this.isSuperseded) {
          this.isStopping = false;
          await this.restore();
        }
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
    if (needsDefinitions(request)) await this.restore();
    if (this.isStopping) return { ...STOPPED, value: null };
    if (request.method === "run" || request.method === "restore") this.file = request.file;
    else if (request.method === "enter" && this.lost) {
      await this.send({ method: "restore", file: this.file, forms: [] });
    }
    if (request.method !== "check" && request.method !== "mark") this.setLost(null);
    const reply = await this.send(request);
    return { ...reply, value: reply.value && Object.values(reply.value)[0] };
  }

  /** Makes the definitions of a lost worker again. Only a job may call this. */
  async restore(): Promise<void> {
    const { lost } = this;
    if (!lost || this.isStopping) return;
    const forms = lost.forms.flatMap(([text, cause]): [string, string | null][] =>
      text === null ? [] : [[text, cause]],
    );
    this.listener.began(RESTORING);
    const { problem } = await this.send({
      method: "restore",
      file: this.file,
      forms: [[lost.header, null], ...forms],
    });
    if (!this.isSuperseded) this.listener.began(this.activity);
    if (problem?.kind === "stopped") return;

    this.setLost(null);
    const restarted = "The interpreter was restarted";
    const but = forms.length < lost.forms.length ? ", but not what came of chance or input" : "";
    this.listener.note(
      problem
        ? `${restarted}, and lacks your definitions. Run the program again.`
        : `${restarted}, with your definitions${but}.`,
    );
  }

  stop(how: Stop): void {
    const { wayOut } = this;
    if (this.jobsAsked > this.jobsEnded || !wayOut) {
      this.stopJob(how);
      return;
    }
    this.perform("Stopping", async () => {
      const isInput = wayOut.method === "input";
      const { isWaiting } = await this.send(wayOut, isInput ? how : null);
      if (!isWaiting) this.listener.note(isInput ? "Stopped waiting for input." : "Stopped.");
    });
  }

  private stopJob(stop: Stop): void {
    const { pending } = this;
    this.isStopping = true;
    if (!pending) return;
    this.worker?.postMessage({ kind: "stop", stop } satisfies ToWorker);
    setTimeout(() => this.pending === pending && this.lose(STOPPED), PATIENCE);
  }

  private setLost(lost: Journal | null): void {
    this.lost = lost;
    this.listener.lacks(lost !== null);
  }

  private send(request: Request, stop: Stop | null = null): Promise<Reply> {
    const surroundings = this.listener.surroundings();
    this.worker ??= this.spawn();
    this.worker.postMessage({
      kind: "request",
      request,
      stop,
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
        this.journal = {
          header: message.header,
          forms: this.journal.forms.slice(0, message.from).concat(message.forms),
        };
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
    if (!this.lost) this.names = reply.names;
    pending?.(reply);
  }

  private lose(reply: Reply): void {
    if (this.worker) Object.assign(this.worker, { onmessage: null, onerror: null }).terminate();
    this.worker = null;
    // A worker that was lost while it made the definitions again had only some of them.
    this.setLost(this.lost ?? this.journal);
    this.journal = { header: "", forms: [] };
    this.finish({ ...reply, hasChanged: true });
  }
}
