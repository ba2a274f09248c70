// The reader's programs, kept in the browser. Each has a record of its own, so that two tabs can
// clash only over one program, and then both texts are kept.

export interface Work {
  /** Unique, and the name by which `load` finds it. */
  file: string;
  exercise: string;
  /** A link's program stays outside the folder while it is as it came. Only old records have `example`. */
  origin: "own" | "example" | "link";
  text: string;
  /** The text that it began as, if that was a link's or a worked program's. */
  given?: string | undefined;
  /** The points that this file has earned. */
  ticks: KeptTick[];
}

export interface KeptTick {
  exercise: string;
  /** Each file that it depends on, with a digest of its text. One from an old record has none. */
  basis?: [string, string][];
}

export interface ShelfListener {
  /** Whether there is now work that is not kept. */
  unsaved(isSo: boolean): void;
  /** Another tab's text of `file` has been put aside as `copy`. */
  clashed(file: string, copy: string): void;
}

const PREFIX = "sicp-run/work/";
const VERSION = 3;

export function toRecord({ exercise, origin, text, given, ticks }: Work): string {
  return JSON.stringify({ version: VERSION, exercise, origin, text, given, ticks });
}

function isTick(tick: Partial<KeptTick> | null): boolean {
  const basis = tick?.basis ?? [];
  return typeof tick?.exercise === "string" && Array.isArray(basis) && basis.every(Array.isArray);
}

/** A record that cannot be read is shown as it is, rather than lost. */
export function fromRecord(file: string, record: string): Work {
  let fields: Partial<Work & { isDone: boolean }> = {};
  try {
    fields = JSON.parse(record) ?? {};
  } catch {
    // It has no fields, then.
  }
  const exercise = typeof fields.exercise === "string" ? fields.exercise : "";
  const oldTicks = fields.isDone === true ? [{ exercise }] : [];
  return {
    file,
    exercise,
    origin: fields.origin === "example" || fields.origin === "link" ? fields.origin : "own",
    text: typeof fields.text === "string" ? fields.text : record,
    ticks: Array.isArray(fields.ticks) ? fields.ticks.filter(isTick) : oldTicks,
    given: typeof fields.given === "string" ? fields.given : undefined,
  };
}

export class Shelf {
  private readonly works = new Map<string, Work>();
  /** Each record as this tab last knew it. */
  private readonly seen = new Map<string, string>();
  private readonly unsaved = new Set<string>();

  /** `storage` may throw, as may each use of what it gives. `reserved` are names not to give out. */
  constructor(
    private readonly storage: () => Storage,
    private readonly reserved: Set<string>,
    private readonly listener: ShelfListener,
  ) {
    try {
      const keys = Array.from({ length: storage().length }, (_, at) => storage().key(at));
      for (const key of keys) this.refresh(key);
      storage().setItem("sicp-run/trial", "");
      storage().removeItem("sicp-run/trial");
    } catch {
      listener.unsaved(true);
    }
  }

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  all(): Work[] {
    return [...this.works.values()].sort((a, b) => a.file.localeCompare(b.file));
  }

  get(file: string): Work | undefined {
    return this.works.get(file);
  }

  /** `wanted`, or if that is taken the same with a number. */
  freeName(wanted: string): string {
    let name = wanted;
    for (let number = 2; this.works.has(name) || this.reserved.has(name); number++) {
      name = wanted.replace(/(\.[^.]*)?$/, `-${number}$1`);
    }
    return name;
  }

  put(work: Work): void {
    this.works.set(work.file, work);
    this.unsaved.add(work.file);
    // There may be room now for what there was none for before.
    for (const file of this.unsaved) {
      try {
        this.store(file);
        this.unsaved.delete(file);
      } catch {
        // It stays in memory, and the listener is told.
      }
    }
    this.listener.unsaved(this.hasUnsaved);
  }

  remove(file: string): void {
    this.works.delete(file);
    this.unsaved.delete(file);
    if (this.seen.delete(file)) this.storage().removeItem(PREFIX + file);
    this.listener.unsaved(this.hasUnsaved);
  }

  /** The old record goes only once the new one is stored. Says whether it has. */
  move(work: Work, from: string): boolean {
    this.put(work);
    const wouldBeLost = this.unsaved.has(work.file) && this.seen.has(from);
    this.remove(wouldBeLost ? work.file : from);
    return !wouldBeLost;
  }

  /** Takes in what another tab has stored under a key. Gives the work, if it is one. */
  refresh(key: string | null): Work | undefined {
    const file = key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : undefined;
    if (file === undefined || this.unsaved.has(file)) return undefined;

    const record = this.storage().getItem(PREFIX + file);
    if (record === null) {
      this.seen.delete(file);
      this.works.delete(file);
    } else {
      this.seen.set(file, record);
      this.works.set(file, fromRecord(file, record));
    }
    return this.works.get(file);
  }

  private store(file: string): void {
    const work = this.works.get(file);
    if (!work) return;

    const there = this.storage().getItem(PREFIX + file);
    if (
      there !== null &&
      there !== this.seen.get(file) &&
      fromRecord(file, there).text !== work.text
    ) {
      let copy = this.freeName(file);
      // That tab may have made copies too.
      while (this.refresh(PREFIX + copy)) copy = this.freeName(file);
      this.storage().setItem(PREFIX + copy, there);
      this.refresh(PREFIX + copy);
      this.seen.set(file, there);
      this.listener.clashed(file, copy);
    }

    const record = toRecord(work);
    this.storage().setItem(PREFIX + file, record);
    this.seen.set(file, record);
  }
}
