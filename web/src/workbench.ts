// What each button does: which requests go to the interpreter, and which view shows the reply.

import { find, setUsable } from "./dom";
import { Editor } from "./editing/editor";
import { Prompt } from "./editing/prompt";
import { scheme } from "./editing/scheme";
import { Interpreter } from "./interpreter";
import { Programs, QUEENS } from "./programs";
import type { Contents, Place, Problem } from "./protocol";
import type { Work } from "./shelf";
import { SearchView } from "./views/search";
import { SolutionsView } from "./views/solutions";
import { StepsView } from "./views/steps";
import { type Tab, Tabs } from "./views/tabs";
import { Transcript } from "./views/transcript";
import { clearVerdict, showVerdict } from "./views/verdict";

export class Workbench {
  private readonly programs: Programs;
  private readonly interpreter: Interpreter;
  private readonly editor: Editor;
  private readonly prompt: Prompt;
  private readonly transcript = new Transcript();
  private readonly tabs = new Tabs((tab) => this.tabChosen(tab));
  private readonly solutions = new SolutionsView();
  private readonly search = new SearchView(() => this.watch());
  private readonly steps = new StepsView((text, isNormal) => this.rewrite(text, isNormal));
  private readonly sizes = find<HTMLSelectElement>("size");

  /** The text that made the present definitions, if one ran to its end. */
  private ranText: string | null = null;
  /** What the boards depend on, or `null` if that is not known. */
  private boardNames: string[] | null = null;
  private areBoardsStale = false;
  private hasSolved = false;

  constructor(module: WebAssembly.Module, contents: Contents) {
    const { transcript } = this;
    this.interpreter = new Interpreter(module, {
      surroundings: () => ({ files: this.programs.texts, width: transcript.width }),
      output: (output) => transcript.show(output),
      note: (text) => transcript.note(text),
      changed: () => this.showStatus(),
      defined: (name) => {
        this.areBoardsStale ||= this.boardNames?.includes(name) ?? true;
      },
    });
    this.programs = new Programs(contents, {
      opened: (work) => this.opened(work),
      replaced: (text) => {
        this.editor.replace(text);
        this.showStatus();
      },
    });

    const language = scheme(contents, () => this.interpreter.names);
    this.editor = new Editor(find("editor"), language, (text) => {
      this.programs.edit(text);
      this.showStatus();
    });
    this.prompt = new Prompt(find("prompt"), language, {
      entered: (text) => this.enter(text),
      endedInput: () => this.interpreter.isWaiting && this.enter(undefined),
      interrupted: () => this.interpreter.stop(),
    });

    find("run").onclick = () => this.run();
    find("check").onclick = () => this.check();
    find("stop").onclick = () => this.interpreter.stop();
    find("clear").onclick = () => transcript.clear();
    this.sizes.onchange = () => this.resize();
    addEventListener("keydown", (event) => this.shortcut(event), { capture: true });
  }

  start(): Promise<void> {
    return this.programs.start();
  }

  private get size(): number {
    return Number(this.sizes.value);
  }

  private get hasBoards(): boolean {
    return this.programs.exerciseOf(this.programs.current).id === QUEENS;
  }

  private shortcut(event: KeyboardEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    if (event.key === "Enter") event.shiftKey ? this.check() : this.run();
    else if (event.key === ".") this.interpreter.stop();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  private showStatus(): void {
    const { activity, isWaiting } = this.interpreter;
    const isChanged = this.ranText !== null && this.ranText !== this.programs.current.text;
    const atRest = isWaiting
      ? "Waiting for input in the REPL"
      : isChanged
        ? "Changed since it was run"
        : "";
    const status = activity ? `${activity}…` : atRest;
    if (find("status").textContent !== status) find("status").textContent = status;
    setUsable(find("stop"), activity !== null || isWaiting);
    document.body.dataset.state = activity ? "busy" : isWaiting ? "waiting" : "idle";
  }

  /** Only a worked program that nobody has touched is run without being asked for. */
  private opened(work: Work): void {
    this.editor.open(work.text);
    this.tabs.offerBoards(this.hasBoards);
    document.body.classList.toggle("has-boards", this.hasBoards);
    void this.interpreter.perform("Starting", async () => {
      this.ranText = null;
      this.transcript.clear();
      this.clearViews("Press Run to see this program's boards.");
      if (this.programs.isUntouchedExample) await this.runAndDraw();
      else await this.interpreter.ask({ method: "restore", file: work.file, forms: [] });
    });
  }

  private clearViews(why: string): void {
    this.clearBoards(why);
    this.steps.clear();
    clearVerdict("Press Check to have this program judged.");
  }

  private clearBoards(why: string): void {
    this.hasSolved = false;
    this.areBoardsStale = false;
    this.solutions.clear(this.size, why);
    this.search.clear(this.size, why);
  }

  private mark(place: Place | null, message: string, help: string | null): void {
    if (place?.file === this.programs.current.file) this.editor.mark(place, message, help);
  }

  private report(problem: Problem): void {
    this.transcript.problem(problem);
    this.mark(problem.place, problem.message, problem.help);
  }

  private run(): void {
    if (this.hasBoards && this.tabs.current === "verdict") this.tabs.show("solutions");
    void this.interpreter.perform("Running", () => this.runAndDraw());
  }

  private async runAndDraw(): Promise<void> {
    this.clearViews("Running…");
    if (await this.runProgram()) await this.drawBoards();
  }

  /** Says whether it ran to its end. */
  private async runProgram(): Promise<boolean> {
    const { file, text } = this.programs.current;
    this.editor.unmark();
    this.clearBoards("Running…");
    this.transcript.note(`A new environment, for ${file}.`);
    const { problem, isWaiting } = await this.interpreter.ask({ method: "run", file });
    this.ranText = problem ? null : text;
    this.boardNames = null;

    this.clearBoards(
      isWaiting ? "The program asked for input. Choose a size to see its boards." : "",
    );
    if (isWaiting) this.prompt.focus();
    if (problem) {
      this.report(problem);
      this.solutions.fail(this.size, problem);
      this.search.fail(this.size, problem);
    }
    return !problem && !isWaiting;
  }

  /** What was defined at the REPL stays, unless the program has changed. */
  private async runIfChanged(): Promise<boolean> {
    return this.ranText === this.programs.current.text || this.runProgram();
  }

  /** Fills whichever view of boards is in sight. The other is filled when it is chosen. */
  private async drawBoards(): Promise<void> {
    if (!this.hasBoards) return;
    const { size } = this;
    const method = this.tabs.current === "search" ? "search" : "solutions";
    const view = this[method];
    view.clear(size, `Running (queens ${size})…`);

    let problem: Problem | null | undefined;
    if (method === "search") {
      const reply = await this.interpreter.ask({ method, size });
      if (reply.value) this.search.show(reply.value);
      if (reply.problem) view.fail(size, reply.problem);
      problem = reply.problem ?? reply.value?.failure;
    } else {
      const reply = await this.interpreter.ask({ method, size });
      if (reply.value) this.solutions.show(size, reply.value);
      if (reply.problem) view.fail(size, reply.problem);
      this.boardNames = reply.value?.names ?? this.boardNames;
      this.hasSolved = reply.problem?.kind !== "stopped";
      problem = reply.problem;
    }
    if (problem?.place) this.report(problem);
  }

  private redraw(): void {
    if (this.ranText !== null) void this.interpreter.perform("Running", () => this.drawBoards());
  }

  private resize(): void {
    this.clearBoards(this.ranText === null ? "Press Run to see this program's boards." : "");
    this.redraw();
  }

  private tabChosen(tab: Tab): void {
    this.search.pause();
    const isEmpty = tab === "search" ? this.search.isEmpty : tab === "solutions" && !this.hasSolved;
    // Looking at a view is no reason to end what the REPL is doing.
    const { activity, isWaiting } = this.interpreter;
    if (isEmpty && !isWaiting && activity !== "Evaluating") this.redraw();
  }

  private watch(): Promise<void> {
    return this.interpreter.perform("Running", async () => {
      if (await this.runIfChanged()) await this.drawBoards();
    });
  }

  private rewrite(expression: string, isNormal: boolean): void {
    void this.interpreter.perform("Rewriting", async () => {
      // Even a program that fails, as one with a blank in it does, may have defined what is needed.
      await this.runIfChanged();
      const { value, problem } = await this.interpreter.ask({
        method: "steps",
        expression,
        isNormal,
      });
      if (value) this.steps.show(value);
      else this.steps.clear(problem ?? undefined);
    });
  }

  private check(): void {
    this.tabs.show("verdict");
    find("view").scrollIntoView({ block: "nearest" });
    void this.interpreter.perform("Checking", async () => {
      const { file, origin } = this.programs.current;
      const exercise = this.programs.exerciseOf(this.programs.current).id;
      this.editor.unmark();
      clearVerdict("Checking…");
      const { value, problem } = await this.interpreter.ask({ method: "check", file, exercise });
      if (!value) return clearVerdict(problem ?? "");

      if (value.earnsPoint && origin !== "own") {
        value.notes.push(
          "this began as someone else's answer, so the exercise is not marked as done",
        );
      }
      showVerdict(value);
      this.mark(value.place, value.message, null);
      this.programs.setDone(file, value.earnsPoint && origin === "own");
    });
  }

  /** A line for the REPL, or for a program that is reading. Says whether it was taken. */
  private enter(line: string | undefined): boolean {
    const { interpreter } = this;
    if (interpreter.activity !== null) return false;
    const isInput = interpreter.isWaiting;
    if (line !== undefined) this.transcript.echo(line, isInput);

    void interpreter.perform("Evaluating", async () => {
      this.areBoardsStale = false;
      const { problem, isWaiting } = await interpreter.ask(
        isInput ? { method: "input", line: line ?? null } : { method: "enter", entry: line ?? "" },
      );
      if (problem) this.report(problem);
      if (this.areBoardsStale && this.ranText !== null && !isWaiting) {
        this.clearBoards("");
        await this.drawBoards();
      }
    });
    return true;
  }
}
