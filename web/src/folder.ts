// The student's work is one folder of files. What the page supplies, and a link that has only been
// looked at, are outside it, and typing in one of those makes a copy inside.

import { exercise_of, supplied } from "../generated/core.js";
import { notify, withdraw } from "./notices";
import type { Contents, Exercise, Tick } from "./protocol";
import { Shelf, type Work } from "./shelf";
import { QUEENS } from "./state";
import { basisOf, holds } from "./ticks";

const UNSAVED =
  "Your work is not being kept: this browser's storage is full or turned off. " +
  "Download what you want to keep.";

/** A blank is a stub, or a section's copy, that has not been typed in. */
export type Kind = "yours" | "blank" | "worked" | "link";

export class Folder {
  /** Is told when any program has changed. */
  changed: () => void = () => {};
  private readonly shelf: Shelf;
  private readonly suppliedTexts = new Map<string, string>();
  /** For each name that the page supplies, its exercise. */
  private readonly exerciseOfName = new Map<string, string>();
  /** For each exercise, the student's own file that was last open. */
  private readonly lastOpen = new Map<string, string>();

  constructor(readonly contents: Contents) {
    for (const { id, file, copies } of contents.exercises) {
      for (const name of [file, ...copies]) this.exerciseOfName.set(name, id);
    }
    for (const { file } of contents.examples) this.exerciseOfName.set(file, QUEENS);
    this.shelf = new Shelf(() => localStorage, new Set(this.exerciseOfName.keys()), {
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

  /** The student's own files. */
  files(): Work[] {
    return this.kept().filter((work) => this.kindOf(work) === "yours");
  }

  /** Those, and the links. */
  kept(): Work[] {
    return this.shelf.all().flatMap(({ file }) => this.named(file) ?? []);
  }

  kindOf({ file, text, origin, given }: Work): Kind {
    if (origin === "link" && text === given) return "link";
    if (this.supplied(file)?.text !== text) return "yours";
    return this.contents.examples.some((it) => it.file === file) ? "worked" : "blank";
  }

  /** A section's copy serves several exercises, and is taken for one of `open` if it can be. */
  named(file: string, open?: string): Work | undefined {
    const work = this.shelf.get(file) ?? this.supplied(file);
    if (!work) return undefined;
    const isShared = open !== undefined && this.exercise(open).copies.includes(file);
    const exercise = isShared
      ? open
      : (this.exerciseOfName.get(file) ?? this.exercise(work.exercise).id);
    return exercise === work.exercise ? work : { ...work, exercise };
  }

  /** One that this version does not have is taken for the queens. */
  exercise(id: string): Exercise {
    const withId = (id: string): Exercise | undefined =>
      this.contents.exercises.find((it) => it.id === id);
    return (withId(id) ?? withId(QUEENS)) as Exercise;
  }

  /** The exercise that a file is for, by its name. */
  exerciseFor(file: string): string | undefined {
    const number = exercise_of(file);
    const byNumber = this.contents.exercises.find(({ id }) => id === number)?.id;
    return this.exerciseOfName.get(file) ?? byNumber;
  }

  /** What the list of an exercise's programs shows. */
  listedFor(id: string): Work[] {
    const { file, copies } = this.exercise(id);
    const worked = id === QUEENS ? this.contents.examples : [];
    const kept = this.kept().filter((work) => work.exercise === id);
    const names = [...worked.map((it) => it.file), file, ...copies, ...kept.map((it) => it.file)];
    return [...new Set(names)].flatMap((name) => this.named(name, id) ?? []);
  }

  /** The student's own answer, if there is one. */
  ownFor(id: string): Work | undefined {
    const { copies } = this.exercise(id);
    const own = this.listedFor(id).filter(
      (work) => this.kindOf(work) === "yours" && !copies.includes(work.file),
    );
    return own.find(({ file }) => file === this.lastOpen.get(id)) ?? own[0];
  }

  firstOf(id: string): Work {
    return this.ownFor(id) ?? (this.listedFor(id)[0] as Work);
  }

  noteOpen(work: Work): void {
    if (this.kindOf(work) === "yours") this.lastOpen.set(work.exercise, work.file);
  }

  /** What Reset would make of it. With none, it can only be removed. */
  beginningOf(work: Work): Work | undefined {
    const { given, text, file } = work;
    const beginning = given ?? this.supplied(file)?.text;
    const isRemovable = beginning === undefined || given === text;
    return isRemovable ? undefined : { ...work, text: beginning, ticks: [] };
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

  /** Says whether it could be done without the stored text being lost. */
  move(work: Work, from: string): boolean {
    const isMoved = this.shelf.move(work, from);
    this.changed();
    return isMoved;
  }

  /** `wanted`, or if anything has that name the same with a number. */
  freeName(wanted: string): string {
    return this.shelf.freeName(wanted);
  }

  /** The exercises whose ticks are true of the folder as it is now. */
  done(): string[] {
    const files = this.files();
    const ticks = files.flatMap((work) => work.ticks).filter((tick) => holds(tick, files));
    return [...new Set(ticks.map((tick) => tick.exercise))];
  }

  /** Takes in what a check of some exercises has found. `checked` is the folder as it was then. */
  judged(exercises: string[], earned: Tick[], checked: Work[]): void {
    for (const work of this.files()) {
      const others = work.ticks.filter(({ exercise }) => !exercises.includes(exercise));
      const own = earned
        .filter(({ file }) => file === work.file)
        .map((tick) => ({ exercise: tick.exercise, basis: basisOf(tick, checked) }));
      if (own.length > 0 || others.length < work.ticks.length) {
        this.shelf.put({ ...work, ticks: [...others, ...own] });
      }
    }
    this.changed();
  }

  private supplied(file: string): Work | undefined {
    const exercise = this.exerciseOfName.get(file);
    if (!exercise) return undefined;
    const text = this.suppliedTexts.get(file) ?? supplied(file) ?? "";
    this.suppliedTexts.set(file, text);
    return { file, exercise, origin: "own", text, ticks: [] };
  }
}
