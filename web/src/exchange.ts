// Programs that come and go: files, zips and links.

import { decode_file } from "../generated/core.js";
import { fromZip, MAX_FILE_BYTES, toZip } from "./archive";
import type { Desk } from "./desk";
import { download, find } from "./dom";
import { fromFragment, toFragment } from "./links";
import { notify, withdraw } from "./notices";
import type { Programs } from "./programs";
import type { Decoded } from "./protocol";
import type { Work } from "./shelf";

export class Exchange {
  constructor(
    private readonly desk: Desk,
    private readonly programs: Programs,
  ) {}

  /** Says whether there was anything to download. */
  downloadAll(): boolean {
    const works = this.programs.all().filter((work) => !this.programs.isUntouched(work));
    if (works.length > 0) download("sicp-work.zip", toZip(works));
    else notify("file", "There is no work of yours to download yet.");
    return works.length > 0;
  }

  async openFiles(files: File[]): Promise<void> {
    const complaints: string[] = [];
    const opened: Work[] = [];
    const attempt = async (name: string, open: () => unknown): Promise<void> => {
      try {
        await open();
      } catch (error) {
        complaints.push(`Cannot open ${name}: ${error instanceof Error ? error.message : error}.`);
      }
    };
    const take = (file: string, bytes: Uint8Array, record?: Work): void => {
      if (bytes.length > MAX_FILE_BYTES) throw new Error("it is larger than 1 MB");
      const { text, isGuessed }: Decoded = JSON.parse(decode_file(bytes));
      if (isGuessed) complaints.push(`${file} is not UTF-8, so it was read as Windows-1252.`);
      const exercise = this.programs.exerciseFor(file) ?? this.desk.work.exercise;
      const isDone = record?.text === text && record.isDone;
      opened.push(this.programs.adopt({ file, exercise, origin: "own", ...record, text, isDone }));
    };

    for (const file of files) {
      await attempt(file.name, async () => {
        const bytes = new Uint8Array(await file.arrayBuffer());
        if (!/\.zip$/i.test(file.name)) return take(file.name, bytes);
        const { files, records } = fromZip(bytes);
        if (files.length + records.length === 0) throw new Error("it has no Scheme file in it");
        for (const work of records.filter(({ origin }) => origin === "example")) {
          opened.push(this.programs.adopt(work));
        }
        for (const [name, bytes] of files) {
          const record = records.find((work) => work.file === name);
          await attempt(name, () => take(name, bytes, record));
        }
      });
    }
    const last = opened.at(-1);
    if (last) this.desk.open(last);
    if (complaints.length > 0) notify("file", complaints.join(" "), "trouble");
    else withdraw("file");
  }

  /** Says whether the address has a program, which is then open. */
  async followLink(): Promise<boolean> {
    const fragment = location.hash;
    if (fragment.length <= 1) return false;
    try {
      const { exercise, text } = await fromFragment(fragment);
      const { id, file } = this.programs.exercise(exercise);
      const begun = this.programs.all().find((work) => work.exercise === id && work.given === text);
      const task: Work = { file, exercise: id, origin: "link", text, given: text, isDone: false };
      const work = begun ?? this.programs.adopt(task);
      this.desk.open(work);
      const how = begun
        ? "You have opened this link before. This is what you made of it"
        : "This program came in a link, and has not been run";
      notify("link", `${how}. It is kept as ${work.file}.`);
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
    try {
      field.value = pageAddress() + (await toFragment(this.desk.work));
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
