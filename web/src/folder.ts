// The student's work is one folder of files. The stubs and the worked programs are outside it, and so
// is a link's program until it is changed. The command's own rule says which exercise a file is for.

import { exercises_of, supplied } from "../generated/core.js";
import { renaming, untagged } from "./migration";
import { notify, withdraw } from "./notices";
import type { Contents, Exercise } from "./protocol";
import { Shelf, type Work } from "./shelf";
import { QUEENS } from "./state";

const UNSAVED =
  "Your work is not being kept: this browser's storage is full or turned off. " +
  "Download what you want to keep.";

/** A blank is a stub that has not been typed in. */
export type Kind = "yours" | "blank" | "worked" | "link";

/** A work never changes, so what has been found out about it holds. */
export function perWork<T>(find: (work: Work) => T): (work: Work) => T {
  const found = new WeakMap<Work, T>();
  return (work) => {
    if (!found.has(work)) found.set(work, find(work));
    return found.get(work) as T;
  };
}

export const exercisesOf = perWork(({ file, text }) => exercises_of(file, text));

const stubsLoadedBy = perWork(({ text }) => text.match(/(?<=")ex\d\.\d+\.scm(?=")/g) ?? []);

function isAlike(text: string, other: string | undefined): boolean {
  return text.replace(/\s/g, "") === other?.replace(/\s/g, "");
}

export class Folder {
  /** Is told when any program has changed, and whether another tab has changed it. */
  changed: (isFromElsewhere: boolean) => void = () => {};
  /** An earlier release had stored some of the files. */
  readonly hadOldRecords: boolean;
  private readonly shelf: Shelf;
  private readonly suppliedNames: Set<string>;
  private readonly suppliedWorks = new Map<string, Work>();
  /** The names of the files that have been open, with the latest last. */
  private readonly opened = new Set<string>();

  constructor(readonly contents: Contents) {
    const { exercises, examples } = contents;
    this.suppliedNames = new Set([...exercises, ...examples].map(({ file }) => file));
    this.shelf = new Shelf(() => localStorage, this.suppliedNames, {
      unsaved: (isSo) => (isSo ? notify("storage", UNSAVED, "trouble") : withdraw("storage")),
      clashed: (file, copy) =>
        notify("clash", `Another tab had changed ${file}. Its text is now the program ${copy}.`),
    });
    this.hadOldRecords = this.bringUpToDate();
    addEventListener("beforeunload", (event) => this.shelf.hasUnsaved && event.preventDefault());
    addEventListener("storage", ({ key }) => {
      this.shelf.refresh(key);
      this.changed(true);
    });
  }

  /** The student's own files. */
  files(): Work[] {
    return this.kept().filter((work) => this.kindOf(work) === "yours");
  }

  /** Those, and the links. */
  kept(): Work[] {
    return this.shelf.all();
  }

  /** The works, and the stubs that they load, which `study` would have written beside them. */
  withStubs(works: readonly Work[]): Work[] {
    const all = new Map(works.map((work) => [work.file, work]));
    for (const work of all.values()) {
      for (const file of stubsLoadedBy(work)) {
        const stub = all.get(file) ?? this.supplied(file);
        if (stub) all.set(file, stub);
      }
    }
    return [...all.values()];
  }

  /** What the check is given, and the zip has. */
  handedIn(): Work[] {
    return this.withStubs(this.files());
  }

  readonly kindOf = perWork(({ file, text, given }): Kind => {
    const { examples } = this.contents;
    if (isAlike(text, given)) return examples.some((it) => it.text === given) ? "worked" : "link";
    if (!isAlike(text, this.supplied(file)?.text)) return "yours";
    return examples.some((it) => it.file === file) ? "worked" : "blank";
  });

  named(file: string): Work | undefined {
    return this.shelf.get(file) ?? this.supplied(file);
  }

  /** One that this version does not have is taken for the queens. */
  exercise(id: string): Exercise {
    const withId = (id: string): Exercise | undefined =>
      this.contents.exercises.find((it) => it.id === id);
    return (withId(id) ?? withId(QUEENS)) as Exercise;
  }

  /** What the list of an exercise's programs shows. It ends with the files that are for none. */
  listedFor(id: string): Work[] {
    const worked = id === QUEENS ? this.contents.examples : [];
    const kept = this.kept();
    const all = [
      ...worked,
      this.exercise(id),
      ...kept.filter((work) => exercisesOf(work).includes(id)),
      ...kept.filter((work) => exercisesOf(work).length === 0),
    ];
    return [...new Set(all.map(({ file }) => file))].flatMap((file) => this.named(file) ?? []);
  }

  /** The student's own answer, if there is one. */
  ownFor(id: string): Work | undefined {
    const isOwn = (work: Work): boolean =>
      this.kindOf(work) === "yours" && exercisesOf(work).includes(id);
    return this.latestOf(this.listedFor(id).filter(isOwn));
  }

  firstOf(id: string): Work {
    return this.ownFor(id) ?? (this.listedFor(id)[0] as Work);
  }

  noteOpen({ file }: Work): void {
    this.opened.delete(file);
    this.opened.add(file);
  }

  /** The one that was open last, or else the first. */
  latestOf(works: Work[]): Work | undefined {
    const order = [...this.opened];
    return works.toSorted((a, b) => order.indexOf(b.file) - order.indexOf(a.file))[0];
  }

  /** What Reset would make of it. With none, it can only be removed. */
  beginningOf(work: Work): Work | undefined {
    const { given, text, file } = work;
    if (given === undefined) return this.supplied(file);
    return given === text ? undefined : { ...work, text: given };
  }

  /** Gives the work as it is kept. What the page supplies needs no record. */
  put(work: Work): Work {
    const original = this.supplied(work.file);
    const isOriginal = original?.text === work.text && work.given === undefined;
    if (isOriginal) this.shelf.remove(work.file);
    const kept = isOriginal ? original : this.shelf.put(work);
    this.changed(false);
    return kept;
  }

  remove(file: string): void {
    this.shelf.remove(file);
    this.changed(false);
  }

  /** Gives nothing, and does nothing, if the stored text would be lost. */
  move(work: Work, from: string): Work | undefined {
    const moved = this.shelf.move(work, from);
    this.changed(false);
    return moved;
  }

  freeName(wanted: string): string {
    return this.shelf.freeName(wanted);
  }

  supplied(file: string): Work | undefined {
    if (!this.suppliedNames.has(file)) return undefined;
    const work = this.suppliedWorks.get(file) ?? { file, text: supplied(file) ?? "" };
    this.suppliedWorks.set(file, work);
    return work;
  }

  /** Says whether there was anything to do. */
  private bringUpToDate(): boolean {
    const [records, all] = [this.shelf.records(), this.kept()];
    const news: string[] = [];
    const old = records.filter(({ tag, isNewer }) => tag && !isNewer);
    for (const stored of old) {
      const [from, work] = [stored.work.file, untagged(stored.work, stored.tag, all)];
      if (work.file === from) {
        this.shelf.put(work);
        continue;
      }
      const moved = this.shelf.move({ ...work, file: this.freeName(work.file) }, from);
      if (moved) news.push(renaming(from, moved.file));
    }
    const newer = records.filter(({ isNewer }) => isNewer).map(({ work }) => work.file);
    if (newer.length > 0) {
      news.push(
        `A later version of this page has stored ${newer.join(", ")}, which is left alone.`,
      );
    }
    if (news.length > 0) notify("versions", news.join(" "));
    return old.length > 0;
  }
}
