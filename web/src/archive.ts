// All of a reader's programs in one zip. `sicp-run mark` takes it for one student's work.

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { fromRecord, toRecord, type Work } from "./shelf";

export const MAX_FILE_BYTES = 1 << 20;
const MAX_BYTES = 32 << 20;

/** It is hidden, so `mark` passes over it, and over the worked programs that only it holds. */
const RECORDS = "programs/.records.json";
const VERSION = 1;

export function toZip(works: Work[]): Uint8Array {
  const records = Object.fromEntries(works.map((work) => [work.file, toRecord(work)]));
  const own = works.filter(({ origin }) => origin !== "example");
  return zipSync({
    ...Object.fromEntries(own.map(({ file, text }) => [`programs/${file}`, strToU8(text)])),
    [RECORDS]: strToU8(JSON.stringify({ version: VERSION, records })),
  });
}

export interface Unzipped {
  /** The Scheme files, by their names without folders. */
  files: [string, Uint8Array][];
  /** The programs as they were, if the page made the zip. A file may have been edited since. */
  records: Work[];
}

/** Throws an error for the reader, if it cannot be read. */
export function fromZip(bytes: Uint8Array): Unzipped {
  let room = MAX_BYTES;
  const { [RECORDS]: packed, ...files } = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (name !== RECORDS && !/(^|[/\\])[^./\\][^/\\]*\.(scm|rkt|ss)$/i.test(name)) return false;
      room -= originalSize + 1000;
      if (room < 0) throw new Error("it holds more than 32 MB");
      return true;
    },
  });
  const { version = VERSION, records = {} } = packed ? JSON.parse(strFromU8(packed)) : {};
  if (version > VERSION) throw new Error("it was made by a later version of the playground");
  return {
    files: Object.entries(files).map(([path, bytes]) => [path.replace(/.*[/\\]/, ""), bytes]),
    records: Object.entries(records).map(([file, record]) => fromRecord(file, String(record))),
  };
}
