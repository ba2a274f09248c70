// Programs that come and go: files, zips and links.

import { resembles_worked_program } from "../generated/core.js";
import { toZip } from "./archive";
import type { Course } from "./course";
import { type Desk, purposeOf } from "./desk";
import { counted, download, find } from "./dom";
import type { Folder } from "./folder";
import { fromFragment, toFragment } from "./links";
import { notify, withdraw } from "./notices";
import { Opening } from "./opening";
import type { Work } from "./shelf";

/** A notice names no more files than this. */
const MAX_NAMED = 8;

export class Exchange {
  constructor(
    private readonly desk: Desk,
    private readonly folder: Folder,
    private readonly course: Course,
  ) {}

  /** Says whether there was anything to download. */
  downloadAll(): boolean {
    const works = this.folder.handedIn();
    if (works.length === 0) {
      notify("empty", "There is no work of yours to download yet.");
      return false;
    }
    download("sicp-work.zip", toZip(works, this.course.bookmarkText));
    this.desk.checkAll();
    return true;
  }

  async openFiles(files: File[]): Promise<void> {
    const opening = new Opening(this.folder, this.course);
    await opening.take(files);

    const { arrivals, remarks, place } = opening;
    for (const work of arrivals) this.folder.noteOpen(work);
    const last = arrivals.at(-1);
    if (place) this.desk.goTo(place);
    else if (last) this.desk.open(last);
    if (last) this.desk.checkAll();
    withdraw("file");
    const said = [...remarks, ...(last ? [opened(arrivals)] : [])].join(" ");
    if (said) notify("file", said, remarks.length > 0 ? "trouble" : "note");
  }

  /** Says whether the address has a program, which is then open. */
  async followLink(): Promise<boolean> {
    const fragment = location.hash;
    if (fragment.length <= 1) return false;
    try {
      const { exercise, text } = await fromFragment(fragment);
      const { folder } = this;
      const { id } = folder.exercise(exercise);
      const known = folder.listedFor(id).filter((work) => work.given === text);
      const begun = folder.latestOf(known.filter((work) => folder.kindOf(work) === "yours"));
      const task: Work = { file: folder.freeName(`ex${id}-link.scm`), text, given: text };
      this.desk.open(begun ?? known[0] ?? folder.put(task), id);
      notify(
        "link",
        begun
          ? `You have opened this link before. ${begun.file} is what you made of it.`
          : "This program came in a link, and has not been run. It is yours once you change it.",
      );
      return true;
    } catch (error) {
      notify("link", (error as Error).message, "trouble");
      return false;
    } finally {
      if (location.hash === fragment) history.replaceState(null, "", pageAddress());
    }
  }

  async share(): Promise<void> {
    const field = find<HTMLInputElement>("link");
    const { exercise, work } = this.desk;
    try {
      field.value = pageAddress() + (await toFragment({ exercise, text: work.text }));
    } catch (error) {
      notify("link", (error as Error).message, "trouble");
      return;
    }
    find("local-link").hidden = location.protocol !== "file:";
    find("worked-link").hidden = !resembles_worked_program(work.text);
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

function opened(works: Work[]): string {
  const [only] = works;
  if (only && works.length === 1) return `Opened ${only.file}, which is ${purposeOf(only)}.`;
  const names = works.length > MAX_NAMED ? "" : `: ${works.map(({ file }) => file).join(", ")}`;
  return `Opened ${counted(works.length, "file")}${names}.`;
}

/** Without the fragment, which may hold a program. */
function pageAddress(): string {
  return location.href.split("#")[0] ?? "";
}
