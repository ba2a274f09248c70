// What opening, editing, renaming, discarding and moving through the book do to the state.

import { can_name_a_program } from "../generated/core.js";
import type { Course } from "./course";
import { exercisesOf, type Folder } from "./folder";
import { notify, withdraw } from "./notices";
import type { Work } from "./shelf";
import { QUEENS, type State, type Store, usualTab } from "./state";

/** Each tab remembers its own, through a reload. */
const OPEN_KEY = "sicp-run/open";

/** What this tab had open, or else where the student left off. */
export function firstOpen(folder: Folder, course: Course): Pick<State, "work" | "exercise"> {
  let [file, id] = ["", course.bookmark.place];
  try {
    [file, id] = JSON.parse(sessionStorage.getItem(OPEN_KEY) ?? "");
  } catch {
    // This tab is new, or may keep nothing.
  }
  const exercise = folder.exercise(id);
  return { work: folder.named(file) ?? folder.firstOf(exercise.id), exercise };
}

export function purposeOf(work: Work): string {
  const ids = exercisesOf(work);
  if (ids.length === 0) return "for no one exercise, so every exercise lists it";
  return `for exercise${ids.length > 1 ? "s" : ""} ${ids.join(", ")}`;
}

export class Desk {
  private discarded = 0;

  /** `opened` is called when the state has another program. */
  constructor(
    private readonly store: Store,
    private readonly folder: Folder,
    private readonly course: Course,
    private readonly opened: () => void,
  ) {
    folder.changed = (isFromElsewhere) => {
      if (isFromElsewhere) this.followOtherTab();
      this.take(folder.named(this.work.file) ?? this.work);
    };
  }

  get work(): Work {
    return this.store.state.work;
  }

  get exercise(): string {
    return this.store.state.exercise.id;
  }

  /** The exercise stays as it is, unless the program is for another. */
  open(work: Work, wanted = this.exercise): void {
    const ids = exercisesOf(work);
    const exercise = this.folder.exercise(ids.includes(wanted) ? wanted : (ids[0] ?? wanted));
    const { tab, openings, hintsShown, isAnswerShown } = this.store.state;
    const isSame = exercise.id === this.exercise;
    const isKept = tab === "steps" || (isSame && (tab === "search" || tab === "help"));
    this.store.update({
      run: null,
      tab: isKept ? tab : usualTab(exercise),
      work,
      exercise,
      openings: openings + 1,
      hintsShown: isSame ? hintsShown : 0,
      isAnswerShown: isSame && isAnswerShown,
    });
    this.course.goTo(exercise.id);
    this.take(work);
    this.noteOpen(work);
    this.opened();
  }

  goTo(id: string): void {
    this.open(this.folder.firstOf(id), id);
  }

  goToNext(): void {
    const { exercises } = this.folder.contents;
    const next = exercises[exercises.indexOf(this.store.state.exercise) + 1];
    if (next) this.goTo(next.id);
  }

  /** Pressing the button again takes that back. */
  toggleDone(): void {
    const { exercise, folder } = this;
    if (!folder.ownFor(exercise)?.text.trim()) {
      notify("empty", "Write your answer in the file first.");
      return;
    }
    this.course.setDone([exercise], !this.course.bookmark.done.includes(exercise));
    this.take(this.work);
  }

  /** Has every exercise checked, as soon as nothing else is being done. */
  checkAll(): void {
    const unchecked = this.folder.files().length > 0 ? this.course.checkable : [];
    this.course.ticks.isWhole = unchecked.length === 0;
    const progress = this.course.progress(unchecked);
    this.store.update({ unchecked, progress, isCheckingHalted: false });
  }

  /** Typing in a worked program goes on in a copy. */
  edit(text: string): void {
    const { work, folder } = this;
    if (folder.kindOf(work) !== "worked" || work.given !== undefined) {
      this.keep({ ...work, text });
      return;
    }
    const file = folder.freeName(`ex${QUEENS}-my-${work.file}`);
    this.keep({ file, text, given: work.text });
    notify("copy", `You are now editing your own copy, ${file}. ${work.file} stays as it was.`);
  }

  rename(): void {
    const { work } = this;
    if (this.folder.kindOf(work) !== "yours") return;
    const typed = prompt(`A new name for ${work.file}:`, work.file)?.trim();
    if (!typed || typed === work.file) return;
    const file = /\.[a-z]\w*$/i.test(typed) ? typed : `${typed}.scm`;
    const refusal = this.whyNotCalled(file);
    const renamed = refusal ? undefined : this.folder.move({ ...work, file }, work.file);
    if (!renamed) {
      notify("file", refusal ?? `${work.file} was not renamed, as storage is full.`, "trouble");
      return;
    }

    withdraw("file");
    this.open(renamed);
    this.checkAll();
    if (purposeOf(renamed) !== purposeOf(work)) {
      const was = exercisesOf(work)[0] ?? this.exercise;
      const advice = `If it is your answer to ${was}, put that number in its name.`;
      notify("file", `${renamed.file} is now ${purposeOf(renamed)}. ${advice}`, "trouble");
    }
  }

  discard(): void {
    const { work, exercise, folder } = this;
    const beginning = folder.beginningOf(work);
    const question = beginning
      ? `Put ${work.file} back as it was at first?`
      : `Remove ${work.file}?`;
    if (beginning?.text === work.text || !confirm(question)) return;

    if (beginning) {
      folder.put(beginning);
    } else {
      folder.remove(work.file);
      this.goTo(exercise);
    }
    const undo = (): void => {
      const isAsLeft = folder.named(work.file)?.text === beginning?.text;
      const file = isAsLeft ? work.file : folder.freeName(work.file);
      this.open(folder.put({ ...work, file }), exercise);
    };
    const done = `${work.file} was ${beginning ? "reset" : "removed"}.`;
    notify(`undo ${++this.discarded}`, done, "note", undo);
  }

  private whyNotCalled(file: string): string | undefined {
    const isNamesake = (other: Work | undefined): boolean =>
      other !== undefined &&
      other.file !== this.work.file &&
      other.file.toLowerCase() === file.toLowerCase() &&
      this.folder.kindOf(other) !== "blank";
    if (/^\.|[\\/:*?"<>|\p{Cc}]/u.test(file) || file.length > 100) {
      return `${file} cannot be the name of a file.`;
    }
    if (!can_name_a_program(file)) return `${file} cannot be a program's name. End it in .scm.`;
    const isTaken = [this.folder.named(file), ...this.folder.kept()].some(isNamesake);
    return isTaken ? `There is already a program called ${file}.` : undefined;
  }

  /** If the open file has gone, the next keystroke must not bring it back. */
  private followOtherTab(): void {
    const { work, folder } = this;
    const kept = folder.kept();
    if (work === folder.supplied(work.file) || kept.some(({ file }) => file === work.file)) return;

    const renamed = kept.find(({ text }) => text === work.text);
    if (renamed) {
      this.open(renamed);
      notify("clash", `Another tab has renamed ${work.file} to ${renamed.file}.`);
    } else if (!folder.named(work.file)) {
      this.goTo(this.exercise);
      notify("clash", `Another tab has removed ${work.file}.`);
    }
  }

  /** The folder tells of any change, so the state must be told only of another name. */
  private keep(edited: Work): void {
    const work = this.folder.put(edited);
    if (work !== this.work) this.take(work);
    this.noteOpen(work);
  }

  private noteOpen(work: Work): void {
    this.folder.noteOpen(work);
    try {
      sessionStorage.setItem(OPEN_KEY, JSON.stringify([work.file, this.exercise]));
    } catch {
      // A reload then opens another program, and loses nothing.
    }
  }

  /** The other programs stay the same value for as long as their texts do. */
  private take(work: Work): void {
    const { others: before, unchecked } = this.store.state;
    const others = this.folder.kept().filter(({ file }) => file !== work.file);
    const isSame = ({ file, text }: Work, at: number): boolean =>
      file === before[at]?.file && text === before[at].text;
    const hasChanged = others.length !== before.length || !others.every(isSame);
    const progress = this.course.progress(unchecked);
    this.store.update({ work, others: hasChanged ? others : before, progress });
  }
}
