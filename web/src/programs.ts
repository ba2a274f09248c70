// The reader's programs and the page's own: which there are, what they are called, and which is open.

import { exercise_of, stub } from "../generated/core.js";
import { notify, withdraw } from "./notices";
import type { Contents, Exercise } from "./protocol";
import { Shelf, type Work } from "./shelf";
import { QUEENS } from "./state";

const UNSAVED =
  "Your work is not being kept: this browser's storage is full or turned off. " +
  "Download what you want to keep.";

export class Programs {
  /** Is told when any program has changed. */
  changed: () => void = () => {};
  private readonly shelf: Shelf;
  private readonly stubs = new Map<string, string>();
  /** For each exercise, the reader's own program that was last open. */
  private readonly lastOpen = new Map<string, string>();

  constructor(readonly contents: Contents) {
    const reserved = new Set([...contents.examples, ...contents.exercises].map((it) => it.file));
    this.shelf = new Shelf(() => localStorage, reserved, {
      unsaved: (isSo) => (isSo ? notify("storage", UNSAVED, "trouble") : withdraw("storage")),
      clashed: (file, copy) =>
        notify("clash", `Another tab had changed ${file}. Its text is now the program ${copy}.`),
    });
    addEventListener("beforeunload", (event) => this.shelf.hasUnsaved && event.preventDefault());
    addEventListener("storage", ({ key }) => {
      this.shelf.refresh(key);
      this.changed();
    });
  }

  /** Those that are kept, which are all but the page's own that have not been touched. */
  all(): Work[] {
    return this.shelf.all().flatMap(({ file }) => this.named(file) ?? []);
  }

  named(file: string): Work | undefined {
    const work = this.shelf.get(file);
    if (!work) return this.supplied(file);
    const exercise = this.exerciseOfName(file) ?? this.exercise(work.exercise).id;
    return exercise === work.exercise ? work : { ...work, exercise };
  }

  /** One that this version does not have is taken for the queens. */
  exercise(id: string): Exercise {
    const withId = (id: string): Exercise | undefined =>
      this.contents.exercises.find((it) => it.id === id);
    return (withId(id) ?? withId(QUEENS)) as Exercise;
  }

  filesOf(id: string): string[] {
    const examples = id === QUEENS ? this.contents.examples : [];
    const kept = this.all().filter((work) => work.exercise === id);
    return [...new Set([...examples, this.exercise(id), ...kept].map((it) => it.file))];
  }

  /** The reader's own work, if there is any. */
  firstOf(id: string): Work {
    const all = [this.lastOpen.get(id) ?? "", ...this.filesOf(id)].flatMap(
      (it) => this.named(it) ?? [],
    );
    const own = all.filter((work) => work.origin !== "example" && !this.isUntouched(work));
    return [...own, ...all.filter((work) => this.supplied(work.file))][0] as Work;
  }

  noteOpen({ exercise, file, origin }: Work): void {
    if (origin !== "example") this.lastOpen.set(exercise, file);
  }

  /** Whether it is one of the page's own, just as it was supplied. */
  isUntouched({ file, text }: Work): boolean {
    return this.supplied(file)?.text === text;
  }

  isUntouchedExample(work: Work): boolean {
    return work.origin === "example" && this.isUntouched(work);
  }

  /** What Reset would make of it. With none, it can only be removed. */
  beginningOf(work: Work): Work | undefined {
    const isTask = work.given !== undefined && work.given !== work.text;
    return isTask ? { ...work, text: work.given ?? "", isDone: false } : this.supplied(work.file);
  }

  put(work: Work): Work {
    this.shelf.put(work);
    this.changed();
    return work;
  }

  remove(file: string): void {
    this.shelf.remove(file);
    this.changed();
  }

  /** The text may have changed while it was being checked. */
  judged(file: string, text: string, isDone: boolean): void {
    const work = this.shelf.get(file);
    if (work?.text === text && work.isDone !== isDone) this.put({ ...work, isDone });
  }

  /** Whether a program could have this name without any work being lost. */
  isFree(file: string): boolean {
    const there = this.named(file);
    return !there || (there.origin === "own" && this.isUntouched(there));
  }

  /** Takes in a program, with a number after its name if that is taken. */
  adopt(work: Work): Work {
    const there = this.named(work.file);
    if (there?.text === work.text)
      return work.isDone ? this.put({ ...there, isDone: true }) : there;
    const isBack = work.origin === "example" && there && this.isUntouchedExample(there);
    const file = isBack || this.isFree(work.file) ? work.file : this.shelf.freeName(work.file);
    return this.put({ ...work, file });
  }

  /** The exercise that a file is for, by its name. */
  exerciseFor(file: string): string | undefined {
    const number = exercise_of(file);
    return this.exerciseOfName(file) ?? this.contents.exercises.find(({ id }) => id === number)?.id;
  }

  private exerciseOfName(file: string): string | undefined {
    const { examples, exercises } = this.contents;
    if (examples.some((it) => it.file === file)) return QUEENS;
    return exercises.find((it) => it.file === file)?.id;
  }

  private supplied(file: string): Work | undefined {
    const exercise = this.exerciseOfName(file);
    if (!exercise) return undefined;
    const example = this.contents.examples.find((it) => it.file === file);
    if (example) return { ...example, exercise, origin: "example", isDone: false };
    const text = this.stubs.get(exercise) ?? stub(exercise);
    this.stubs.set(exercise, text);
    return { file, exercise, origin: "own", text, isDone: false };
  }
}
