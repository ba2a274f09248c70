// The student's way through the book. As in `study`, only their place, and what they have said is
// done, is stored. The rest is worked out from their files.

import { progress, read_bookmark, write_bookmark } from "../generated/core.js";
import { exercisesOf, type Folder } from "./folder";
import { recall, remember } from "./keeping";
import { notify } from "./notices";
import type { Bookmark, Progress } from "./protocol";
import { QUEENS } from "./state";
import type { Ticks } from "./ticks";

/** It throws the reason, if the text cannot be read. */
export function readBookmark(text: string): Bookmark {
  return JSON.parse(read_bookmark(text));
}

export class Course {
  /** This stands in for a stored bookmark that cannot be read, which is left alone. */
  private standIn: Bookmark = { place: QUEENS, done: [] };

  constructor(
    private readonly folder: Folder,
    readonly ticks: Ticks,
  ) {}

  get bookmark(): Bookmark {
    return this.stored() ?? this.standIn;
  }

  /** The bookmark, as `study` keeps it. */
  get bookmarkText(): string {
    return write_bookmark(this.bookmark.place, this.bookmark.done);
  }

  /** The exercises that have a check. */
  get checkable(): string[] {
    return this.folder.contents.exercises.filter((it) => it.hasCheck).map(({ id }) => id);
  }

  goTo(place: string): void {
    if (place !== this.bookmark.place) this.keep({ ...this.bookmark, place });
  }

  setDone(ids: string[], isDone: boolean): void {
    const { place, done } = this.bookmark;
    const others = done.filter((id) => !ids.includes(id));
    if (!this.keep({ place, done: isDone ? [...others, ...ids] : others })) {
      notify("file", "This browser has not kept that, so download your work.", "trouble");
    }
  }

  /** `unchecked` are the exercises whose turn to be checked has not come. */
  progress(unchecked: readonly string[]): Progress {
    const ticked = this.ticks.holding(this.folder.handedIn());
    const written = this.folder
      .files()
      .flatMap((work) => (work.text.trim() ? exercisesOf(work) : []));
    return JSON.parse(progress(ticked, written, this.bookmark.done, [...unchecked]));
  }

  private stored(): Bookmark | undefined {
    try {
      return readBookmark(recall("study") ?? "");
    } catch {
      return undefined;
    }
  }

  private keep(bookmark: Bookmark): boolean {
    this.standIn = bookmark;
    const isUnreadable = recall("study") !== null && !this.stored();
    return !isUnreadable && remember("study", write_bookmark(bookmark.place, bookmark.done));
  }
}
