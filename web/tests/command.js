// The command, as the judge of what the page hands in.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

const COMMAND = fileURLToPath(new URL("../../target/debug/sicp-run", import.meta.url));

export function zipOf(files) {
  const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

export function unpacked(zip) {
  const entries = Object.entries(unzipSync(zip));
  return Object.fromEntries(
    entries.map(([name, bytes]) => [name.replace("programs/", ""), strFromU8(bytes)]),
  );
}

/** The student's own files in a zip. */
export function filesIn(zip) {
  return Object.fromEntries(Object.entries(unpacked(zip)).filter(([name]) => name[0] !== "."));
}

/** Runs the command in a new folder. Gives what it printed, and the files then at the top there. */
export function run(files, given, input = "") {
  const cwd = mkdtempSync(join(tmpdir(), "sicp-"));
  try {
    for (const [name, contents] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), contents);
    }
    const printed = execFileSync(COMMAND, given, { cwd, input, encoding: "utf8", stdio: "pipe" });
    const names = readdirSync(cwd, { withFileTypes: true }).filter((it) => it.isFile());
    const left = names.map(({ name }) => [name, readFileSync(join(cwd, name), "utf8")]);
    return { printed, files: Object.fromEntries(left) };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** The exercises for which `mark` gives a point. */
export function marked(zip, ids = ["2.17", "2.18", "2.42"]) {
  const given = ["mark", "--exercise", ids.join(), "--format", "json", "class"];
  const [{ reasons }] = JSON.parse(run({ "class/ann.zip": zip }, given).printed).students;
  return ids.filter((id) => reasons.every(({ exercise }) => exercise !== id));
}

/** The project's own answer to an exercise, as a file. */
export function workedAnswer(id) {
  const text = readFileSync(new URL(`../../scheme/exercises/${id}.scm`, import.meta.url), "utf8");
  return text.split("\n;;; The worked answer\n")[1];
}
