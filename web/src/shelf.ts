// The reader's programs, kept in the browser. Each has a record of its own, so that two tabs can
// clash only over one program, and then both texts are kept.

export interface Work {
  /** Unique, and the name by which `load` finds it. */
  file: string;
  text: string;
  /** The text that it began as, if that was a link's or a worked program's. */
  given?: string | undefined;
}

/** What a record of version 1 to 3 says of its file's exercise. */
export interface Tag {
  exercise: string;
  hadTick: boolean;
}

export interface Stored {
  work: Work;
  tag?: Tag | undefined;
  /** A later version of the page has written it. */
  isNewer: boolean;
}

export interface ShelfListener {
  /** Whether there is now work that is not kept. */
  unsaved(isSo: boolean): void;
  /** Another tab's text of `file` has been put aside as `copy`. */
  clashed(file: string, copy: string): void;
}

const PREFIX = "sicp-run/work/";
const VERSION = 4;

/** A record that cannot be read is shown as it is, rather than lost. */
export function fromRecord(file: string, record: string): Stored {
  let fields: Record<string, unknown> = {};
  try {
    fields = JSON.parse(record) ?? {};
  } catch {
    // It has no fields, then.
  }
  const { version, text, given, exercise, isDone, ticks } = fields;
  const hadTick = isDone === true || (Array.isArray(ticks) && ticks.length > 0);
  return {
    work: {
      file,
      text: typeof text === "string" ? text : record,
      given: typeof given === "string" ? given : undefined,
    },
    tag: typeof exercise === "string" ? { exercise, hadTick } : undefined,
    isNewer: Number(version) > VERSION,
  };
}

/** `notes.scm` and `old` give `notes-old.scm`. */
export function withEnding(file: string, ending: string): string {
  return file.replace(/(\.[a-z]+)?$/i, `-${ending}$1`);
}

export class Shelf {
  private readonly stored = new Map<string, Stored>();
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

  records(): Stored[] {
    return [...this.stored.values()].sort((a, b) => (a.work.file < b.work.file ? -1 : 1));
  }

  all(): Work[] {
    return this.records().flatMap(({ work, isNewer }) => (isNewer ? [] : [work]));
  }

  get(file: string): Work | undefined {
    const stored = this.stored.get(file);
    return stored?.isNewer ? undefined : stored?.work;
  }

  /** `wanted`, or the same with a word added. A bare number would be read as an exercise's. */
  freeName(wanted: string): string {
    let name = wanted;
    for (let number = 1; this.stored.has(name) || this.reserved.has(name); number++) {
      name = withEnding(wanted, number === 1 ? "copy" : `copy${number}`);
    }
    return name;
  }

  /** Gives the work as it is kept, which is under another name if a newer record has its own. */
  put(wanted: Work): Work {
    const isTaken = this.stored.get(wanted.file)?.isNewer;
    const work = isTaken ? { ...wanted, file: this.freeName(wanted.file) } : wanted;
    this.stored.set(work.file, { work, isNewer: false });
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
    return work;
  }

  remove(file: string): void {
    if (!this.get(file)) return;
    this.stored.delete(file);
    this.unsaved.delete(file);
    if (this.seen.delete(file)) this.storage().removeItem(PREFIX + file);
    this.listener.unsaved(this.hasUnsaved);
  }

  /** The old record goes only once the new one is stored. Gives the work, if it has been moved. */
  move(wanted: Work, from: string): Work | undefined {
    const work = this.put(wanted);
    const wouldBeLost = this.unsaved.has(work.file) && this.seen.has(from);
    this.remove(wouldBeLost ? work.file : from);
    return wouldBeLost ? undefined : work;
  }

  /** Takes in what another tab has stored under a key. Says whether it is a program's. */
  refresh(key: string | null): boolean {
    const file = key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : undefined;
    if (file === undefined || this.unsaved.has(file)) return false;

    const record = this.storage().getItem(PREFIX + file);
    if (record === null) {
      this.seen.delete(file);
      this.stored.delete(file);
    } else {
      this.seen.set(file, record);
      this.stored.set(file, fromRecord(file, record));
    }
    return record !== null;
  }

  private store(file: string): void {
    const work = this.get(file);
    if (!work) return;

    const there = this.storage().getItem(PREFIX + file);
    if (
      there !== null &&
      there !== this.seen.get(file) &&
      fromRecord(file, there).work.text !== work.text
    ) {
      let copy = this.freeName(file);
      // That tab may have made copies too.
      while (this.refresh(PREFIX + copy)) copy = this.freeName(file);
      this.storage().setItem(PREFIX + copy, there);
      this.refresh(PREFIX + copy);
      this.seen.set(file, there);
      this.listener.clashed(file, copy);
    }

    const record = JSON.stringify({ version: VERSION, text: work.text, given: work.given });
    this.storage().setItem(PREFIX + file, record);
    this.seen.set(file, record);
  }
}
