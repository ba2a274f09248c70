// Takes files and zips into the folder. Nothing that is there is lost.

import { decode_file, is_untouched_stub } from "../generated/core.js";
import { fromZip, type Incoming, MAX_FILE_BYTES, sorted } from "./archive";
import { type Course, readBookmark } from "./course";
import type { Folder } from "./folder";
import { renaming, untagged } from "./migration";
import { type Work, withEnding } from "./shelf";

/** One press of Open, and what has come of it. */
export class Opening {
  readonly arrivals: Work[] = [];
  /** These are in words for the student. */
  readonly remarks: string[] = [];
  /** The exercise that a bookmark was at. */
  place: string | undefined;

  constructor(
    private readonly folder: Folder,
    private readonly course: Course,
  ) {}

  /** The files that are not zips belong together, as those of an unpacked one do. */
  async take(files: File[]): Promise<void> {
    const loose: Incoming[] = [];
    for (const file of files) {
      const bytes = await file.arrayBuffer().then(
        (buffer) => new Uint8Array(buffer),
        (error) => this.complain(file.name, error),
      );
      if (!bytes) continue;
      if (!/\.zip$/i.test(file.name)) loose.push({ file: file.name, bytes });
      else this.attempt(file.name, () => this.takeTogether(fromZip(bytes)));
    }
    const names = loose.map(({ file }) => file).join(", ");
    if (loose.length > 0) this.attempt(names, () => this.takeTogether(loose));
  }

  private takeTogether(files: Incoming[]): void {
    const { programs, records, bookmark } = sorted(files);
    if (programs.length === 0 && !bookmark) throw new Error("it has no program in it");

    const recordOf = (file: string) => records.find(({ work }) => work.file === file);
    const works = programs.flatMap(({ file, bytes }): Work[] => {
      const text = this.attempt(file, () => this.decoded(file, bytes));
      return text === undefined ? [] : [{ file, text, given: recordOf(file)?.work.given }];
    });
    for (const work of works) {
      const now = untagged(work, recordOf(work.file)?.tag, works);
      if (now.file !== work.file) this.remarks.push(renaming(work.file, now.file));
      this.attempt(work.file, () => this.arrivals.push(this.takeIn(now)));
    }
    if (bookmark) this.attempt(".sicp-study", () => this.takeBookmark(bookmark));
  }

  private decoded(file: string, bytes: Uint8Array): string {
    if (bytes.length > MAX_FILE_BYTES) throw new Error("it is larger than 1 MB");
    const text = decode_file(bytes);
    if (text.includes("\ufffd")) {
      const advice = "Save it as UTF-8, and open it again.";
      this.remarks.push(`Some characters of ${file} could not be read. ${advice}`);
    }
    return text;
  }

  private takeBookmark(bytes: Uint8Array): void {
    const { place, done } = readBookmark(decode_file(bytes));
    this.course.setDone(done, true);
    this.place = place;
  }

  /** A file keeps its name, so that others can load it. Any other text that had the name is set aside. */
  private takeIn(work: Work): Work {
    const { folder } = this;
    const { file, text } = work;
    if (is_untouched_stub(file, text)) return folder.named(file) ?? work;

    const there = folder.kept().find((it) => it.file.toLowerCase() === file.toLowerCase());
    const given = work.given ?? there?.given;
    if (there && ![text, given].includes(there.text) && folder.kindOf(there) !== "blank") {
      this.remarks.push(`What you had in ${there.file} is kept as ${this.setAside(there)}.`);
    }
    const kept = folder.put({ file, text, given });
    if (there && there.file !== file) folder.remove(there.file);
    return kept;
  }

  /** It no longer counts as what was made of a link. Gives its new name. */
  private setAside(work: Work): string {
    const { folder } = this;
    const twin = folder.kept().find((it) => it.file !== work.file && it.text === work.text);
    const file = folder.freeName(withEnding(work.file, "old"));
    const given = folder.kindOf(work) === "yours" ? undefined : work.given;
    const aside = twin ?? folder.move({ ...work, file, given }, work.file);
    if (!aside) throw new Error("storage is full, so your own file of that name would be lost");
    return aside.file;
  }

  private attempt<T>(name: string, act: () => T): T | undefined {
    try {
      return act();
    } catch (error) {
      return this.complain(name, error);
    }
  }

  private complain(name: string, error: unknown): undefined {
    this.remarks.push(`Cannot open ${name}: ${error instanceof Error ? error.message : error}.`);
  }
}
