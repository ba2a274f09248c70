// Starts the page: makes the state, has the views drawn from it, and gives each control its action.

import { compileCore, startCore } from "./core";
import { Course } from "./course";
import { Desk, firstOpen } from "./desk";
import { download, find } from "./dom";
import { Editor } from "./editing/editor";
import { Prompt } from "./editing/prompt";
import { scheme } from "./editing/scheme";
import { Exchange } from "./exchange";
import { Folder } from "./folder";
import { Keeping, recall, remember } from "./keeping";
import { withdrawWhenOutdated } from "./notices";
import { NO_RESULTS, Store } from "./state";
import { Ticks } from "./ticks";
import { drawFrame } from "./views/frame";
import { drawHelp } from "./views/help";
import { drawLists } from "./views/lists";
import { drawPause } from "./views/pause";
import { SearchView } from "./views/search";
import { drawSolutions } from "./views/solutions";
import { StepsView } from "./views/steps";
import { drawTabs } from "./views/tabs";
import { Transcript } from "./views/transcript";
import { drawVerdict } from "./views/verdict";
import { Workbench } from "./workbench";

/** The page follows the system's choice until this button is pressed. */
function offerThemes(): void {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const show = (theme = recall("theme") ?? (system.matches ? "dark" : "light")): void => {
    root.dataset.theme = theme;
    find("theme").textContent = theme === "dark" ? "Light" : "Dark";
  };
  show();
  system.onchange = () => show();
  find("theme").onclick = () => {
    const theme = root.dataset.theme === "dark" ? "light" : "dark";
    remember("theme", theme);
    show(theme);
  };
}

function offerPrograms(desk: Desk, folder: Folder, exchange: Exchange, keeping: Keeping): void {
  const [exercises, files] = [
    find<HTMLSelectElement>("exercise"),
    find<HTMLSelectElement>("program"),
  ];
  exercises.onchange = () => desk.goTo(exercises.value);
  files.onchange = () => desk.open(folder.named(files.value) ?? desk.work);
  find("to-own").onclick = () => {
    const { id, file } = folder.exercise(desk.exercise);
    desk.open(folder.ownFor(id) ?? folder.named(file) ?? desk.work);
  };
  find("next").onclick = () => desk.goToNext();
  find("done").onclick = () => desk.toggleDone();
  find("rename").onclick = () => desk.rename();
  find("reset").onclick = () => desk.discard();
  find("download").onclick = () => download(desk.work.file, desk.work.text);
  find("download-all").onclick = () => exchange.downloadAll() && keeping.noteDownload();
  find("share").onclick = () => exchange.share();

  const chooser = find<HTMLInputElement>("file-chooser");
  find("open").onclick = () => chooser.click();
  chooser.onchange = async () => {
    await exchange.openFiles([...(chooser.files ?? [])]);
    chooser.value = "";
  };
  addEventListener("hashchange", () => exchange.followLink());
}

function offerRunning(store: Store, workbench: Workbench, prompt: Prompt): void {
  find("run").onclick = () => workbench.run();
  find("check").onclick = () => workbench.check();
  find("stop").onclick = () => workbench.stop();
  find("restore").onclick = () => workbench.restore();
  find("enlarge").onclick = () => store.update({ isReplLarge: !store.state.isReplLarge });
  const sizes = find<HTMLSelectElement>("size");
  sizes.onchange = () => workbench.look({ size: Number(sizes.value) });

  const shortcut = (event: KeyboardEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    if (event.key === ".") workbench.stop();
    else if (event.key !== "Enter") return;
    else if (event.shiftKey) workbench.check();
    else if (prompt.hasFocus) prompt.send();
    else workbench.run();
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("keydown", shortcut, { capture: true });
}

async function main(): Promise<void> {
  // The style hides this in a browser that has all that the page needs.
  if (getComputedStyle(find("too-old")).display !== "none" || !("ariaLabel" in document.body)) {
    find("too-old").style.display = "block";
    return;
  }
  const packed = find("core").textContent ?? "";
  const module = await compileCore(packed);
  // Not sooner: in a file that has only begun to load, Chromium may give storage that keeps nothing.
  offerThemes();
  const folder = new Folder(await startCore(module));
  // The packed interpreter ends in its checksum.
  const course = new Course(folder, new Ticks(packed.slice(-12)));
  const store = new Store({
    ...NO_RESULTS,
    ...firstOpen(folder, course),
    others: [],
    openings: 0,
    progress: course.progress([]),
    unchecked: [],
    isCheckingHalted: false,
    hintsShown: 0,
    isAnswerShown: false,
    isLacking: false,
    tab: "solutions",
    size: 8,
    isReplLarge: false,
    breaks: [],
    generation: 0,
    activity: "Starting",
    isWaiting: false,
    isMidDatum: false,
    pause: null,
  });
  const transcript = new Transcript();
  const keeping = new Keeping();
  const workbench = new Workbench(module, store, folder, course, transcript);
  const desk = new Desk(store, folder, course, () => workbench.start());
  const exchange = new Exchange(desk, folder, course);

  const language = scheme(folder.contents, () => workbench.interpreter.names);
  const editor = new Editor(find("editor"), language, store, (text) => {
    desk.edit(text);
    keeping.askToPersist();
  });
  workbench.mark = (problem) => editor.mark(problem);
  const prompt = new Prompt(find("prompt"), language, store, workbench);

  drawFrame(store);
  drawLists(store, folder);
  drawTabs(store, (tab) => workbench.look({ tab }));
  withdrawWhenOutdated(store);
  drawSolutions(store);
  drawVerdict(store);
  drawHelp(store);
  drawPause(store, (command) => workbench.command(command));
  new SearchView(store);
  new StepsView(store, (expression, isNormal) => workbench.rewrite(expression, isNormal));

  offerRunning(store, workbench, prompt);
  offerPrograms(desk, folder, exchange, keeping);
  if (!(await exchange.followLink())) desk.open(desk.work);
  if (!course.ticks.isWhole || folder.hadOldRecords) desk.checkAll();
}

main().catch((error: unknown) => {
  find("notices").textContent = `The playground could not start in this browser (${error}).`;
});
