// The student's folder as a zip. `mark` takes it for one student's work, and `study` opens the folder
// that it unpacks to.

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { is_nobodys_work } from "../generated/core.js";
import { fromRecord, type Stored, type Work } from "./shelf";

export const MAX_FILE_BYTES = 1 << 20;
const MAX_BYTES = 32 << 20;

/** It has the texts that files began as. It also tells `mark` that the folder is the page's. */
const RECORDS = ".records.json";
const VERSION = 2;
const BOOKMARK = ".sicp-study";

export function toZip(works: Work[], bookmark: string): Uint8Array {
  const given = Object.fromEntries(works.map(({ file, given }) => [file, given]));
  return zipSync({
    ...Object.fromEntries(works.map(({ file, text }) => [`programs/${file}`, strToU8(text)])),
    [`programs/${RECORDS}`]: strToU8(JSON.stringify({ version: VERSION, given })),
    [`programs/${BOOKMARK}`]: strToU8(bookmark),
  });
}

export interface Incoming {
  file: string;
  bytes: Uint8Array;
}

/** What some files that belong together turn out to be. */
export interface Delivery {
  programs: Incoming[];
  /** What the page knew of the programs, which may have been edited since. */
  records: Stored[];
  bookmark: Uint8Array | undefined;
}

function isCalled(path: string, name: string): boolean {
  return path.split("/").at(-1) === name;
}

function isWanted(path: string): boolean {
  const isOurs = isCalled(path, RECORDS) || isCalled(path, BOOKMARK);
  return !path.endsWith("/") && !is_nobodys_work(isOurs ? path.replace(/[^/]*$/, "") : path);
}

/** The files of a zip, without the folders that they are all in. It throws an error for the reader. */
export function fromZip(zip: Uint8Array): Incoming[] {
  let room = MAX_BYTES;
  const unzipped = unzipSync(zip, {
    filter({ name, originalSize }) {
      if (!isWanted(name.replaceAll("\\", "/"))) return false;
      room -= originalSize + 1000;
      if (room < 0) throw new Error("it holds more than 32 MB");
      return true;
    },
  });
  const entries = Object.entries(unzipped).map(([path, bytes]) => ({
    parts: path.split(/[/\\]/).filter((part) => !["", ".", ".."].includes(part)),
    bytes,
  }));
  const isInTop = ({ parts }: { parts: string[] }): boolean =>
    parts.length > 1 && parts[0] === entries[0]?.parts[0];
  while (entries.length > 0 && entries.every(isInTop)) {
    for (const { parts } of entries) parts.shift();
  }
  return entries.map(({ parts, bytes }) => ({ file: parts.join("/"), bytes }));
}

/** It throws an error for the reader, if the records cannot be read. */
export function sorted(files: Incoming[]): Delivery {
  const programs = files.filter(({ file }) => !is_nobodys_work(file));
  const records = files.filter(({ file }) => isCalled(file, RECORDS)).flatMap(recordsIn);
  // One release kept a changed worked program only among the records.
  const unfiled = records
    .filter(({ work, isExample }) => isExample && programs.every(({ file }) => file !== work.file))
    .map(({ work }) => ({ file: work.file, bytes: strToU8(work.text) }));
  const bookmark = files.find(({ file }) => isCalled(file, BOOKMARK))?.bytes;
  return { programs: [...unfiled, ...programs], records, bookmark };
}

/** Version 1 has each program's whole record. */
function recordsIn({ file, bytes }: Incoming): (Stored & { isExample: boolean })[] {
  const { version = 1, records = {}, given = {} } = JSON.parse(strFromU8(bytes));
  if (version > VERSION) throw new Error("it was made by a later version of the playground");
  const folder = file.slice(0, -RECORDS.length);
  const beginnings = Object.entries(given).map(([name, given]) => [
    name,
    JSON.stringify({ given }),
  ]);
  return [...Object.entries(records), ...beginnings].map(([name, record]) => ({
    ...fromRecord(folder + name, String(record)),
    isExample: JSON.parse(String(record)).origin === "example",
  }));
}
