// What opening, editing, renaming and discarding do to the state.

import type { Folder } from "./folder";
import { notify, withdraw } from "./notices";
import type { Work } from "./shelf";
import { QUEENS, type Store } from "./state";

/** Each tab remembers its own, through a reload. */
const OPEN_KEY = "sicp-run/open";

/** What this tab had open, or else the queens. */
export function firstWork(folder: Folder): Work {
  try {
    const [file, exercise] = JSON.parse(sessionStorage.getItem(OPEN_KEY) ?? '[""]');
    return folder.named(file, exercise) ?? folder.firstOf(QUEENS);
  } catch {
    return folder.firstOf(QUEENS);
  }
}

export class Desk {
  private discarded = 0;

  /** `opened` is called when the state has another program. */
  constructor(
    private readonly store: Store,
    private readonly folder: Folder,
    private readonly opened: () => void,
  ) {
    folder.changed = () => this.take(folder.named(this.work.file, this.work.exercise) ?? this.work);
  }

  get work(): Work {
    return this.store.state.work;
  }

  open(work: Work): void {
    const { tab } = this.store.state;
    const isQueens = work.exercise === QUEENS;
    const isKept = tab === "steps" || (tab === "search" && isQueens);
    this.store.update({
      run: null,
      tab: isKept ? tab : isQueens ? "solutions" : "verdict",
      work,
      openings: this.store.state.openings + 1,
    });
    this.turnTo(work);
    this.opened();
  }

  /** Typing in a worked program, or in a link's, goes on in a copy. */
  edit(text: string): void {
    const { work, folder } = this;
    const kind = folder.kindOf(work);
    if (kind === "yours" || kind === "blank") {
      const ticks = work.ticks.filter(({ basis }) => basis);
      this.turnTo(folder.put({ ...work, origin: "own", text, ticks }));
      return;
    }
    const file = folder.freeName(`my-${work.file}`);
    this.turnTo(folder.put({ ...work, file, origin: "own", text, given: work.text, ticks: [] }));
    notify("copy", `You are now editing your own copy, ${file}. ${work.file} stays as it was.`);
  }

  rename(): void {
    const { work } = this;
    if (this.folder.kindOf(work) !== "yours") return;
    const typed = prompt(`A new name for ${work.file}:`, work.file)?.trim();
    if (!typed || typed === work.file) return;
    const file = /\.[a-z]+$/i.test(typed) ? typed : `${typed}.scm`;
    const isTaken = (other: Work | undefined): boolean =>
      other !== undefined &&
      other.file !== work.file &&
      other.file.toLowerCase() === file.toLowerCase() &&
      this.folder.kindOf(other) !== "blank";
    if (/^\.|[\\/:*?"<>|\p{Cc}]/u.test(file) || file.length > 100) {
      notify("file", `${file} cannot be the name of a file.`, "trouble");
    } else if ([this.folder.named(file), ...this.folder.kept()].some(isTaken)) {
      notify("file", `There is already a program called ${file}.`, "trouble");
    } else {
      const exercise = this.folder.exerciseFor(file) ?? work.exercise;
      const renamed = { ...work, file, exercise, ticks: [] };
      if (this.folder.move(renamed, work.file)) {
        withdraw("file");
        this.open(renamed);
      } else {
        notify("file", `${work.file} was not renamed, because storage is full.`, "trouble");
      }
    }
  }

  discard(): void {
    const { work, folder } = this;
    const beginning = folder.beginningOf(work);
    const question = beginning
      ? `Put ${work.file} back as it was at first?`
      : `Remove ${work.file}?`;
    if (beginning?.text === work.text || !confirm(question)) return;

    if (beginning) {
      folder.put(beginning);
    } else {
      folder.remove(work.file);
      this.open(folder.firstOf(work.exercise));
    }
    const undo = (): void => {
      const isAsLeft = folder.named(work.file)?.text === beginning?.text;
      this.open(folder.put({ ...work, file: isAsLeft ? work.file : folder.freeName(work.file) }));
    };
    const done = `${work.file} was ${beginning ? "reset" : "removed"}.`;
    notify(`undo ${++this.discarded}`, done, "note", undo);
  }

  private turnTo(work: Work): void {
    this.take(work);
    this.folder.noteOpen(work);
    try {
      sessionStorage.setItem(OPEN_KEY, JSON.stringify([work.file, work.exercise]));
    } catch {
      // A reload then opens the queens, and loses nothing.
    }
  }

  /** The other programs stay the same value for as long as their texts do. */
  private take(work: Work): void {
    const before = this.store.state.others;
    const others = this.folder.kept().filter(({ file }) => file !== work.file);
    const isSame = ({ file, text }: Work, at: number): boolean =>
      file === before[at]?.file && text === before[at].text;
    const hasChanged = others.length !== before.length || !others.every(isSame);
    this.store.update({ work, others: hasChanged ? others : before, done: this.folder.done() });
  }
}
