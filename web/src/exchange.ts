// Programs that come and go: files, zips and links.

import { decode_file, supplied } from "../generated/core.js";
import { fromZip, type Incoming, MAX_FILE_BYTES, toZip } from "./archive";
import type { Desk } from "./desk";
import { counted, download, find } from "./dom";
import type { Folder } from "./folder";
import { fromFragment, toFragment } from "./links";
import { notify, withdraw } from "./notices";
import type { Work } from "./shelf";
import { QUEENS } from "./state";

/** What has come of opening some files, in words for the student. */
interface Account {
  arrivals: Work[];
  remarks: string[];
}

export class Exchange {
  constructor(
    private readonly desk: Desk,
    private readonly folder: Folder,
  ) {}

  /** Says whether there was anything to download. */
  downloadAll(): boolean {
    const works = this.folder.files();
    if (works.length > 0) download("sicp-work.zip", toZip(works));
    else notify("empty", "There is no work of yours to download yet.");
    return works.length > 0;
  }

  async openFiles(files: File[]): Promise<void> {
    const account: Account = { arrivals: [], remarks: [] };
    const attempt = async (name: string, open: () => unknown): Promise<void> => {
      try {
        await open();
      } catch (error) {
        account.remarks.push(
          `Cannot open ${name}: ${error instanceof Error ? error.message : error}.`,
        );
      }
    };
    for (const file of files) {
      await attempt(file.name, async () => {
        const bytes = new Uint8Array(await file.arrayBuffer());
        const all = /\.zip$/i.test(file.name) ? fromZip(bytes) : [{ file: file.name, bytes }];
        if (all.length === 0) throw new Error("it has no file in it");
        for (const one of all) await attempt(one.file, () => this.takeIn(one, account));
      });
    }

    const { arrivals, remarks } = account;
    for (const work of arrivals) this.folder.noteOpen(work);
    const last = arrivals.at(-1);
    if (last) this.desk.open(last);
    const names = arrivals.map(({ file }) => file).join(", ");
    const opened = last ? [`Opened ${counted(arrivals.length, "file")}: ${names}.`] : [];
    withdraw("file");
    notify("file", [...remarks, ...opened].join(" "), remarks.length > 0 ? "trouble" : "note");
  }

  /** A file keeps its name, so that others can load it. Any other text that had the name is set aside. */
  private takeIn({ file, bytes, record }: Incoming, { arrivals, remarks }: Account): void {
    const { folder } = this;
    if (bytes.length > MAX_FILE_BYTES) throw new Error("it is larger than 1 MB");
    const text = decode_file(bytes);
    if (text.includes("\ufffd")) {
      remarks.push(`Some characters of ${file} could not be read. Save it as UTF-8, and open it again.`);
    }

    const there = folder.kept().find((it) => it.file.toLowerCase() === file.toLowerCase());
    const isLosing = there && there.text !== text && folder.kindOf(there) !== "blank";
    if (isLosing) {
      const aside =
        folder.kept().find((it) => it.file !== there.file && it.text === there.text)?.file ??
        folder.put({ ...there, file: folder.freeName(asideName(file)), ticks: [] }).file;
      remarks.push(`What you had in ${there.file} is kept as ${aside}.`);
    }
    if (there && there.file !== file) folder.remove(there.file);

    const same = [record, there].filter((it) => it?.text === text);
    const ticks = same.flatMap((it) => it?.ticks ?? []);
    arrivals.push(
      folder.put({
        file,
        text,
        exercise: record?.exercise || (folder.exerciseFor(file) ?? this.desk.work.exercise),
        origin: record?.origin === "link" ? "link" : "own",
        given: (record ?? there)?.given,
        ticks: [...new Map(ticks.map((tick) => [tick.exercise, tick])).values()],
      }),
    );
  }

  /** Says whether the address has a program, which is then open. */
  async followLink(): Promise<boolean> {
    const fragment = location.hash;
    if (fragment.length <= 1) return false;
    try {
      const { exercise, text } = await fromFragment(fragment);
      const { folder } = this;
      const { id } = folder.exercise(exercise);
      const known = folder.kept().filter((work) => work.exercise === id && work.given === text);
      const begun = known.find((work) => work.text !== text);
      const file = folder.freeName(`link-${id}.scm`);
      const task: Work = { file, exercise: id, origin: "link", text, given: text, ticks: [] };
      this.desk.open(begun ?? known[0] ?? folder.put(task));
      notify(
        "link",
        begun
          ? `You have opened this link before. ${begun.file} is what you made of it.`
          : "This program came in a link, and has not been run. Type in it to get a copy of your own.",
      );
      return true;
    } catch (error) {
      notify("link", (error as Error).message, "trouble");
      return false;
    } finally {
      if (location.hash === fragment) history.replaceState(null, "", pageAddress());
    }
  }

  /** Whether most of what a worked program adds to the stub is in a text. */
  private resemblesWorked(text: string): boolean {
    const lines = (text: string): string[] =>
      text.split("\n").map((line) => line.replace(/;.*/, "").trim());
    const stub = lines(supplied(this.folder.exercise(QUEENS).file) ?? "");
    const present = new Set(lines(text));
    return this.folder.contents.examples.some((worked) => {
      const added = lines(worked.text).filter((line) => !stub.includes(line));
      return added.filter((line) => present.has(line)).length > added.length / 2;
    });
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
    find("worked-link").hidden = !this.resemblesWorked(this.desk.work.text);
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

function asideName(file: string): string {
  return file.replace(/(\.[a-z]+)?$/i, "-old$1");
}

/** Without the fragment, which may hold a program. */
function pageAddress(): string {
  return location.href.split("#")[0] ?? "";
}
