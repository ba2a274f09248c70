// A tick says that an exercise has earned its point. It holds while the files that earned it are unchanged.

import type { Tick } from "./protocol";
import type { KeptTick, Work } from "./shelf";

/** The 32-bit FNV-1a hash, with the length. */
function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}.${(hash >>> 0).toString(36)}`;
}

/** The files that the check ran, and the exercise's others, any of which might become its answer. */
export function basisOf({ exercise, uses }: Tick, files: Work[]): [string, string][] {
  return files
    .filter((work) => work.exercise === exercise || uses.includes(work.file))
    .map(({ file, text }) => [file, digest(text)]);
}

export function holds({ exercise, basis }: KeptTick, files: Work[]): boolean {
  if (!basis) return true;
  const now = basisOf({ exercise, file: "", uses: basis.map(([file]) => file) }, files);
  return String(now.sort()) === String([...basis].sort());
}
