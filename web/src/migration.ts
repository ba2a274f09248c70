// A record of version 1 to 3 says which exercise its file is for. Now the file must say so itself.

import { exercises_of, supplied } from "../generated/core.js";
import type { Tag, Work } from "./shelf";

/** The work, with its exercise in its name if nothing else says it. `all` are the files around it. */
export function untagged(work: Work, tag: Tag | undefined, all: Work[]): Work {
  const { file, text } = work;
  if (!tag || supplied(`ex${tag.exercise}.scm`) === undefined) return work;
  const hasTellingName = supplied(file) !== undefined || exercises_of(file, "").length > 0;
  if (hasTellingName || exercises_of(file, text).includes(tag.exercise)) return work;

  const names = [file, file.replace(/\.\w+$/, "")];
  const isLoaded = all.some((other) => names.some((name) => other.text.includes(`${name}"`)));
  if (!isLoaded) return { ...work, file: file.replace(/[^/]*$/, `ex${tag.exercise}-$&`) };
  // Another file needs its name. Unless it has earned a tick, it is only a helper.
  return tag.hadTick ? { ...work, text: `;; Exercise ${tag.exercise}\n\n${text}` } : work;
}

export function renaming(from: string, to: string): string {
  return `${from} is now called ${to}, so that its name says which exercise it is for.`;
}
