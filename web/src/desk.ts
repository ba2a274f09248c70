// What opening, editing, renaming and discarding do to the state.

import { notify, withdraw } from "./notices";
import type { Programs } from "./programs";
import type { Work } from "./shelf";
import { QUEENS, type Store } from "./state";

/** Each tab remembers its own, through a reload. */
const OPEN_KEY = "sicp-run/open";

/** What this tab had open, or else the queens. */
export function firstWork(programs: Programs): Work {
  try {
    return programs.named(sessionStorage.getItem(OPEN_KEY) ?? "") ?? programs.firstOf(QUEENS);
  } catch {
    return programs.firstOf(QUEENS);
  }
}

export class Desk {
  private discarded = 0;

  /** `opened` is called when the state has another program. */
  constructor(
    private readonly store: Store,
    private readonly programs: Programs,
    private readonly opened: () => void,
  ) {
    programs.changed = () => this.take(programs.named(this.work.file) ?? this.work);
  }

  get work(): Work {
    return this.store.state.work;
  }

  open(work: Work): void {
    const { tab } = this.store.state;
    const isQueens = work.exercise === QUEENS;
    const isKept = tab === "steps" || (tab === "search" && isQueens);
    this.store.update({ run: null, tab: isKept ? tab : isQueens ? "solutions" : "verdict" });
    this.take(work);
    this.programs.noteOpen(work);
    try {
      sessionStorage.setItem(OPEN_KEY, work.file);
    } catch {
      // A reload then opens the queens, and loses nothing.
    }
    this.opened();
  }

  /** Undoing an edit brings back the tick, if the text is again the one that earned it. */
  edit(text: string): void {
    const { verdict } = this.store.state;
    const isDone = verdict?.edition.text === text && verdict.value?.earnsPoint === true;
    this.programs.put({ ...this.work, text, isDone });
  }

  rename(): void {
    const { work } = this;
    const typed = prompt(`A new name for ${work.file}:`, work.file)?.trim();
    if (!typed || typed === work.file) return;
    const file = /\.(scm|rkt|ss)$/i.test(typed) ? typed : `${typed}.scm`;
    const isTaken = (other: Work): boolean =>
      other.file !== work.file &&
      other.file.toLowerCase() === file.toLowerCase() &&
      !this.programs.isUntouched(other);
    if (/^\.|[\\/:*?"<>|\p{Cc}]/u.test(file) || file.length > 100) {
      notify("file", `${file} cannot be the name of a file.`, "trouble");
    } else if (!this.programs.isFree(file) || this.programs.all().some(isTaken)) {
      notify("file", `There is already a program called ${file}.`, "trouble");
    } else {
      withdraw("file");
      const exercise = this.programs.exerciseFor(file) ?? work.exercise;
      const isDone = work.isDone && exercise === work.exercise;
      this.open(this.programs.put({ ...work, file, exercise, isDone }));
      this.programs.remove(work.file);
    }
  }

  discard(): void {
    const { work, programs } = this;
    const beginning = programs.beginningOf(work);
    const question = beginning
      ? `Put ${work.file} back as it was at first?`
      : `Remove ${work.file}?`;
    if (beginning?.text === work.text || !confirm(question)) return;

    if (beginning) {
      programs.put(beginning);
    } else {
      programs.remove(work.file);
      this.open(programs.firstOf(work.exercise));
    }
    const undo = (): void => {
      const isAsLeft = programs.named(work.file)?.text === beginning?.text;
      this.open(isAsLeft ? programs.put(work) : programs.adopt(work));
    };
    const done = `${work.file} was ${beginning ? "reset" : "removed"}.`;
    notify(`undo ${++this.discarded}`, done, "note", undo);
  }

  /** The other programs stay the same value for as long as their texts do. */
  private take(work: Work): void {
    const before = this.store.state.others;
    const others = this.programs.all().filter(({ file }) => file !== work.file);
    const isSame = ({ file, text }: Work, at: number): boolean =>
      file === before[at]?.file && text === before[at].text;
    const hasChanged = others.length !== before.length || !others.every(isSame);
    this.store.update({ work, others: hasChanged ? others : before });
  }
}
