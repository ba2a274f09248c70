// What the browser remembers beside the programs, and how far it can be trusted to.

import { find } from "./dom";

type Setting = "theme" | "downloaded" | "study" | "ticks";

/** What the browser has refused to keep lasts as long as the page. */
const refused = new Map<Setting, string>();

export function recall(setting: Setting): string | null {
  try {
    return refused.get(setting) ?? localStorage.getItem(`sicp-run/${setting}`);
  } catch {
    return null;
  }
}

/** Says whether the browser has kept it. */
export function remember(setting: Setting, value: string): boolean {
  try {
    localStorage.setItem(`sicp-run/${setting}`, value);
    refused.delete(setting);
  } catch {
    refused.set(setting, value);
  }
  return !refused.has(setting);
}

export class Keeping {
  private isPromised = false;
  private hasAsked = false;

  constructor() {
    this.show();
    void navigator.storage?.persisted().then((isSo) => this.show(isSo), Boolean);
  }

  /** Not before there is work to keep, since a browser may put the question to the reader. */
  askToPersist(): void {
    if (this.hasAsked) return;
    this.hasAsked = true;
    void navigator.storage?.persist?.().then((isSo) => this.show(isSo), Boolean);
  }

  noteDownload(): void {
    remember("downloaded", new Date().toISOString());
    this.show();
  }

  /** No browser promises anything to a page that is opened from a file. */
  private show(isPersistent = this.isPromised): void {
    this.isPromised = isPersistent && location.protocol !== "file:";
    const last = new Date(recall("downloaded") ?? "");
    const when = Number.isNaN(last.getTime())
      ? "never"
      : last.toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
    const safety = this.isPromised
      ? "Work is kept in this browser"
      : "This browser may clear your work";
    find("keeping").textContent = `${safety}. All of it was last downloaded: ${when}.`;
  }
}
