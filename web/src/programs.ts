// Which program is open, and the ways to get another: the two lists, files and links.

import { decode_file, exercise_of, stub } from "../generated/core.js";
import { download, find, make } from "./dom";
import { fromFragment, toFragment } from "./links";
import { notify, withdraw } from "./notices";
import type { Contents, Decoded, Exercise } from "./protocol";
import { Shelf, type Work } from "./shelf";

export const QUEENS = "2.42";

const MAX_FILE_BYTES = 1 << 20;
/** Each tab remembers its own, through a reload. */
const OPEN_KEY = "sicp-run/open";

export interface ProgramsListener {
  opened(work: Work): void;
  /** The open program has a new text, and not by typing here. */
  replaced(text: string): void;
}

export class Programs {
  current!: Work;
  private readonly shelf: Shelf;
  private readonly exercises = find<HTMLSelectElement>("exercise");
  private readonly files = find<HTMLSelectElement>("program");
  /** For each exercise, the program that was last open. */
  private readonly lastOpen = new Map<string, string>();

  constructor(
    private readonly contents: Contents,
    private readonly listener: ProgramsListener,
  ) {
    const reserved = new Set([...contents.examples, ...contents.exercises].map((it) => it.file));
    this.shelf = new Shelf(() => localStorage, reserved, {
      unsaved(isSo) {
        const text =
          "Your work is not being kept: this browser's storage is full or turned off. " +
          "Download what you want to keep.";
        if (isSo) notify("storage", text, "trouble");
        else withdraw("storage");
      },
      clashed: (file, copy) => {
        notify("clash", `Another tab had changed ${file}. Its text is now the program ${copy}.`);
        this.list();
      },
    });

    this.exercises.onchange = () => this.openExercise(this.exercises.value);
    this.files.onchange = () => this.open(this.named(this.files.value) ?? this.current);
    find("reset").onclick = () => this.discard();
    find("download").onclick = () => download(this.current.file, this.current.text);
    find("share").onclick = () => this.share();

    const chooser = find<HTMLInputElement>("file-chooser");
    find("open").onclick = () => chooser.click();
    chooser.onchange = async () => {
      await this.openFiles([...(chooser.files ?? [])]);
      chooser.value = "";
    };

    addEventListener("hashchange", () => this.followLink());
    addEventListener("beforeunload", (event) => this.shelf.hasUnsaved && event.preventDefault());
    addEventListener("storage", ({ key }) => {
      const work = this.shelf.refresh(key);
      if (work?.file === this.current.file) this.take(work);
      this.list();
    });
  }

  /** Opens what the link holds, or what this tab had open, or else the queens. */
  async start(): Promise<void> {
    if (await this.followLink()) return;
    const work = this.named(tabMemory()?.getItem(OPEN_KEY) ?? "");
    if (work) this.open(work);
    else this.openExercise(QUEENS);
  }

  /** Whether the open program is a worked one, just as it was supplied. */
  get isUntouchedExample(): boolean {
    const { file, text } = this.current;
    return this.contents.examples.some((it) => it.file === file && it.text === text);
  }

  /** Each program by its name, for `load`. */
  get texts(): [string, string][] {
    return [...this.shelf.all(), this.current].map(({ file, text }) => [file, text]);
  }

  edit(text: string): void {
    const isNew = !this.shelf.get(this.current.file);
    this.current = { ...this.current, text };
    this.shelf.put(this.current);
    if (isNew) this.remember();
  }

  setDone(file: string, isDone: boolean): void {
    const work = this.shelf.get(file);
    if (!work || work.isDone === isDone) return;
    this.shelf.put({ ...work, isDone });
    if (file === this.current.file) this.current = { ...this.current, isDone };
    this.list();
  }

  private open(work: Work): void {
    this.current = work;
    this.lastOpen.set(this.exerciseOf(work).id, work.file);
    this.remember();
    this.list();
    this.listener.opened(work);
  }

  private take(work: Work): void {
    this.current = work;
    this.listener.replaced(work.text);
  }

  /** A link stays in the address bar for as long as nothing else holds its program. */
  private remember(): void {
    if (!this.named(this.current.file)) return;
    if (location.hash) {
      history.replaceState(null, "", pageAddress());
      withdraw("link");
    }
    try {
      tabMemory()?.setItem(OPEN_KEY, this.current.file);
    } catch {
      // A reload then opens the queens, and loses nothing.
    }
  }

  /** An exercise that this version does not have is taken for the queens. */
  exerciseOf(work: Pick<Work, "exercise">): Exercise {
    const { exercises } = this.contents;
    const withId = (id: string): Exercise | undefined => exercises.find((it) => it.id === id);
    return (withId(work.exercise) ?? withId(QUEENS)) as Exercise;
  }

  /** As it was before any edit, if it is one that the page supplies. */
  private original(file: string): Work | undefined {
    const example = this.contents.examples.find((it) => it.file === file);
    if (example) return { ...example, exercise: QUEENS, origin: "example", isDone: false };
    const id = this.contents.exercises.find((it) => it.file === file)?.id;
    return id ? { file, exercise: id, origin: "own", text: stub(id), isDone: false } : undefined;
  }

  private named(file: string): Work | undefined {
    const original = this.original(file);
    const work = this.shelf.get(file);
    return work && original ? { ...work, exercise: original.exercise } : (work ?? original);
  }

  private filesOf(exercise: Exercise): string[] {
    const examples = exercise.id === QUEENS ? this.contents.examples : [];
    const others = [...this.shelf.all(), this.current].filter(
      (work) => work && !this.original(work.file) && this.exerciseOf(work) === exercise,
    );
    return [...new Set([...examples, exercise, ...others].map((it) => it.file))];
  }

  private openExercise(id: string): void {
    const exercise = this.exerciseOf({ exercise: id });
    const choices = [this.lastOpen.get(id) ?? "", ...this.filesOf(exercise)];
    const work = choices.map((file) => this.named(file)).find(Boolean);
    if (work) this.open(work);
  }

  private list(): void {
    const { exercises, examples } = this.contents;
    const done = new Set(this.shelf.all().flatMap((work) => (work.isDone ? work.exercise : [])));
    const option = ({ id, summary }: Exercise): HTMLElement =>
      make("option", { value: id }, `${id}${done.has(id) ? " ✓ done ·" : ""} ${summary}`);
    const group = (chapter: string): HTMLElement => {
      const options = exercises.filter(({ id }) => id.startsWith(`${chapter}.`)).map(option);
      return make("optgroup", { label: `Chapter ${chapter}` }, ...options);
    };
    const chapters = new Set(exercises.map(({ id }) => id.charAt(0)));
    const exercise = this.exerciseOf(this.current);
    this.exercises.replaceChildren(...[...chapters].map(group));
    this.exercises.value = exercise.id;
    find("progress").textContent = `${done.size} of ${exercises.length} done`;

    const label = (file: string): string => {
      if (file === exercise.file) return `Your own answer: ${file}`;
      return examples.some((it) => it.file === file) ? `Worked: ${file}` : file;
    };
    const files = this.filesOf(exercise);
    this.files.replaceChildren(...files.map((value) => make("option", { value }, label(value))));
    this.files.value = this.current.file;
    find("reset").textContent = this.original(this.current.file) ? "Reset" : "Remove";
  }

  private discard(): void {
    const { file, text } = this.current;
    const original = this.original(file);
    const question = original
      ? `Put ${file} back as it was at first? Undo in the editor brings your text back.`
      : `Remove ${file} from this browser?`;
    if (original?.text === text || !confirm(question)) return;

    if (original) {
      this.shelf.put(original);
      this.take(original);
      this.list();
    } else {
      this.shelf.remove(file);
      this.openExercise(this.exerciseOf(this.current).id);
    }
  }

  private async openFiles(files: File[]): Promise<void> {
    const complaints: string[] = [];
    let last: Work | undefined;
    for (const file of files) {
      try {
        if (file.size > MAX_FILE_BYTES) throw new Error("it is larger than 1 MB");
        const { text, isGuessed }: Decoded = JSON.parse(
          decode_file(new Uint8Array(await file.arrayBuffer())),
        );
        if (isGuessed)
          complaints.push(`${file.name} is not UTF-8, so it was read as Windows-1252.`);
        last = this.adopt(file.name, text);
      } catch (error) {
        const why = error instanceof Error ? error.message : String(error);
        complaints.push(`Cannot open ${file.name}: ${why}.`);
      }
    }
    if (last) this.open(last);
    if (complaints.length > 0) notify("file", complaints.join(" "), "trouble");
    else withdraw("file");
  }

  /** A file never replaces a program that is here already. */
  private adopt(name: string, text: string): Work {
    const same = this.named(name);
    if (same?.text === text) return same;
    const number = exercise_of(name);
    const known = this.contents.exercises.find(({ id }) => id === number);
    const exercise = (known ?? this.exerciseOf(this.current)).id;
    const work: Work = {
      file: this.shelf.freeName(name),
      exercise,
      origin: "own",
      text,
      isDone: false,
    };
    this.shelf.put(work);
    return work;
  }

  /** Says whether the address has a program, which is then open. */
  private async followLink(): Promise<boolean> {
    if (location.hash.length <= 1) return false;
    try {
      const shared = await fromFragment(location.hash);
      this.open({
        ...shared,
        file: this.shelf.freeName("shared.scm"),
        origin: "link",
        isDone: false,
      });
      notify(
        "link",
        "This program came in a link, and has not been run. Your own work is as you left it.",
      );
      return true;
    } catch (error) {
      history.replaceState(null, "", pageAddress());
      notify("link", (error as Error).message, "trouble");
      return false;
    }
  }

  private async share(): Promise<void> {
    const field = find<HTMLInputElement>("link");
    try {
      field.value = pageAddress() + (await toFragment(this.current));
    } catch (error) {
      notify("link", (error as Error).message, "trouble");
      return;
    }
    find("local-link").hidden = location.protocol !== "file:";
    find("copied").hidden = true;
    find<HTMLDialogElement>("sharing").showModal();
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      find("copied").hidden = false;
    } catch {
      // It is selected, to be copied by hand.
    }
  }
}

/** Without the fragment, which may hold a program. */
function pageAddress(): string {
  return location.href.split("#")[0] ?? "";
}

function tabMemory(): Storage | undefined {
  try {
    return sessionStorage;
  } catch {
    return undefined;
  }
}
