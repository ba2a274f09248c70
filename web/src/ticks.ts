// A tick says that an exercise has earned its point. Checking a whole folder is slow, so the ticks
// are cached. Each holds only for the interpreter and the files that earned it.

import { exercisesOf, perWork } from "./folder";
import { recall, remember } from "./keeping";
import type { Tick } from "./protocol";
import type { Work } from "./shelf";

interface Cache {
  build: string;
  /** Every exercise has been checked since the last files came in. */
  isWhole: boolean;
  /** For each exercise with a tick, the files that were run, and the digest of its basis. */
  earned: Record<string, { uses: string[]; basis: string }>;
}

/** The name, the length, and the 32-bit FNV-1a hash. */
const digest = perWork(({ file, text }) => {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${file} ${text.length} ${(hash >>> 0).toString(36)}`;
});

/** The files that the check ran, and the exercise's others, any of which might become its answer. */
function basisOf(exercise: string, uses: string[], files: Work[]): string {
  const isIn = (work: Work): boolean =>
    uses.includes(work.file) || exercisesOf(work).includes(exercise);
  return files.filter(isIn).map(digest).sort().join();
}

export class Ticks {
  /** `build` tells this interpreter from any other. */
  constructor(private readonly build: string) {}

  get isWhole(): boolean {
    return this.read().isWhole;
  }

  set isWhole(isWhole: boolean) {
    remember("ticks", JSON.stringify({ ...this.read(), isWhole }));
  }

  /** The exercises whose ticks are true of these files. */
  holding(files: Work[]): string[] {
    const earned = Object.entries(this.read().earned);
    return earned.flatMap(([id, { uses, basis }]) =>
      basisOf(id, uses, files) === basis ? id : [],
    );
  }

  /** Takes in what a check of some exercises has found in these files. */
  note(exercises: readonly string[], ticks: Tick[], files: Work[]): void {
    const cache = this.read();
    for (const id of exercises) delete cache.earned[id];
    for (const { exercise, uses } of ticks) {
      cache.earned[exercise] = { uses, basis: basisOf(exercise, uses, files) };
    }
    remember("ticks", JSON.stringify(cache));
  }

  private read(): Cache {
    try {
      const cache: Cache = JSON.parse(recall("ticks") ?? "");
      if (cache.build === this.build) return cache;
    } catch {
      // The ticks are then worked out again.
    }
    return { build: this.build, isWhole: false, earned: {} };
  }
}
