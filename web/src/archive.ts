// The student's folder as a zip. `sicp-run mark` takes it for one student's work.

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { fromRecord, toRecord, type Work } from "./shelf";

export const MAX_FILE_BYTES = 1 << 20;
const MAX_BYTES = 32 << 20;

/** It tells `mark`, and the page, which exercise each file is for. */
const RECORDS = ".records.json";
const VERSION = 1;

export function toZip(works: Work[]): Uint8Array {
  const records = Object.fromEntries(works.map((work) => [work.file, toRecord(work)]));
  return zipSync({
    ...Object.fromEntries(works.map(({ file, text }) => [`programs/${file}`, strToU8(text)])),
    [`programs/${RECORDS}`]: strToU8(JSON.stringify({ version: VERSION, records })),
  });
}

export interface Incoming {
  file: string;
  bytes: Uint8Array;
  /** The program as it was, if the page made the zip. The file may have been edited since. */
  record?: Work | undefined;
}

/** The files of a zip, without the folders that they are all in. It throws an error for the reader. */
export function fromZip(zip: Uint8Array): Incoming[] {
  let room = MAX_BYTES;
  const unzipped = unzipSync(zip, {
    filter({ name, originalSize }) {
      const isHidden = /(^|[/\\])(\.(?!records\.json$)|__MACOSX)|[/\\]$/.test(name);
      room -= isHidden ? 0 : originalSize + 1000;
      if (room < 0) throw new Error("it holds more than 32 MB");
      return !isHidden;
    },
  });
  const entries = Object.entries(unzipped).map(([path, bytes]) => ({
    parts: path.split(/[/\\]/).filter(Boolean),
    bytes,
  }));
  const isInTop = ({ parts }: { parts: string[] }): boolean =>
    parts.length > 1 && parts[0] === entries[0]?.parts[0];
  while (entries.length > 0 && entries.every(isInTop)) {
    for (const { parts } of entries) parts.shift();
  }

  const all = entries.map(({ parts, bytes }) => ({ file: parts.join("/"), bytes }));
  const records = all.filter(({ file }) => file.endsWith(RECORDS)).flatMap(recordsIn);
  const files = all.filter(({ file }) => !file.endsWith(RECORDS));
  // An earlier version kept a changed worked program only among the records.
  const unfiled = records
    .filter((work) => work.origin === "example" && files.every(({ file }) => file !== work.file))
    .map(({ file, text }) => ({ file, bytes: strToU8(text) }));
  return [...unfiled, ...files].map((it) => ({
    ...it,
    record: records.find(({ file }) => file === it.file),
  }));
}

function recordsIn({ file, bytes }: Incoming): Work[] {
  const { version = VERSION, records = {} } = JSON.parse(strFromU8(bytes));
  if (version > VERSION) throw new Error("it was made by a later version of the playground");
  const folder = file.slice(0, -RECORDS.length);
  return Object.entries(records).map(([name, record]) => fromRecord(folder + name, String(record)));
}
