// Each board that `safe?` was asked about, in the order of asking.

import { counted, find, make, sentence, setUsable } from "../dom";
import type { Candidate, Search } from "../protocol";
import { ofThisEnvironment, problemOfRun, type Store } from "../state";
import { drawBoard, emptyBoard } from "./board";
import { Pager } from "./pager";
import { awaited, trouble, troubles } from "./trouble";

export class SearchView {
  private search: Search | null = null;
  private frame: number | null = null;
  private readonly playButton = find("play");
  private readonly differenceButton = find("next-difference");
  private readonly speed = find<HTMLSelectElement>("speed");
  private readonly summary = find("search-summary");
  private readonly pager = new Pager(find("search-pager"), "Candidate", (at) => this.showOne(at));

  constructor(store: Store) {
    this.playButton.onclick = () => (this.frame === null ? this.play() : this.pause());
    this.differenceButton.onclick = () => this.goToDifference();
    for (const kind of ["click", "input"]) {
      find("search-pager").addEventListener(kind, () => this.pause());
    }
    store.watch(
      ({ tab }) => [tab],
      () => this.pause(),
    );
    store.watch(
      (state) => {
        const result = ofThisEnvironment(state.search, state);
        return [result, problemOfRun(state), state.size, result ? "" : awaited(state)];
      },
      (result, ofRun, size, why) => {
        find("search-board").replaceChildren(drawBoard(emptyBoard(size)));
        find("search-tally").textContent = "";
        this.summary.replaceChildren(make("p", {}, why));
        find("search-ending").replaceChildren(
          ...troubles(ofRun, result?.problem ?? null),
          ...(result?.value ? ending(result.value) : []),
        );
        this.show(result?.value ?? null);
      },
    );
  }

  private show(search: Search | null): void {
    this.pause();
    this.search = search;
    this.pager.reset(search?.candidates.length ?? 0);
    setUsable(this.playButton, search !== null);

    const count = search?.candidates.filter((it) => it.differs).length ?? 0;
    const isWhole = search && !search.isCut && !search.failure;
    setUsable(this.differenceButton, count > 0);
    this.differenceButton.textContent =
      count > 0
        ? `Next difference of ${count.toLocaleString("en")}`
        : isWhole
          ? "No differences"
          : "Next difference";
  }

  private pause(): void {
    if (this.frame !== null) cancelAnimationFrame(this.frame);
    this.frame = null;
    this.playButton.textContent = "Play";
    this.summary.ariaLive = "polite";
  }

  private play(): void {
    const { pager } = this;
    if (pager.count === 0) return;
    this.pause();
    if (pager.at === pager.count - 1) pager.go(0);
    this.playButton.textContent = "Pause";
    this.summary.ariaLive = "off";

    let last = performance.now();
    let owed = 0;
    const advance = (now: number): void => {
      // A hidden tab gets no frames, and should not leap ahead for it.
      owed += (Math.min(Math.max(now - last, 0), 100) / 1000) * Number(this.speed.value);
      last = now;
      if (owed >= 1) pager.go(pager.at + Math.floor(owed));
      owed %= 1;
      if (pager.at < pager.count - 1) this.frame = requestAnimationFrame(advance);
      else this.pause();
    };
    this.frame = requestAnimationFrame(advance);
  }

  /** After the last comes the first. */
  private goToDifference(): void {
    const all = this.search?.candidates ?? [];
    const later = all.findIndex((it, at) => it.differs && at > this.pager.at);
    const at = later >= 0 ? later : all.findIndex((it) => it.differs);
    if (at < 0) return;
    this.pause();
    this.pager.go(at);
  }

  private showOne(at: number): void {
    const candidate = this.search?.candidates[at];
    const square = candidate?.board.queens.at(-1);
    if (!this.search || !candidate || !square) return;

    find("search-board").replaceChildren(drawBoard(candidate.board, { ...candidate, square }));
    const className = candidate.differs ? "difference" : "";
    this.summary.replaceChildren(
      make("h2", { className }, sentence(candidate.caption)),
      make(
        "p",
        { className: "exchange" },
        make("code", {}, candidate.call),
        make("code", {}, ` gave ${candidate.result}`),
      ),
    );
    find("search-tally").textContent = tally(this.search.candidates.slice(0, at + 1), square[1]);
  }
}

function tally(soFar: Candidate[], column: number): string {
  const here = soFar.filter((it) => it.board.queens.length === column);
  const kept = here.filter((it) => it.isKept).length.toLocaleString("en");
  return `Column ${column} so far: ${counted(here.length, "candidate")}, ${kept} kept.`;
}

/** How far a search got, and why, if it did not come to its end. */
function ending({ candidates, isCut, failure }: Search): HTMLElement[] {
  const column = candidates.at(-1)?.board.queens.length;
  const reached = `${counted(candidates.length, "candidate")}, the last in column ${column}`;
  if (failure) return [make("p", {}, `The search stopped after ${reached}:`), trouble(failure)];
  return isCut ? [make("p", {}, `The search goes on, but was followed for only ${reached}.`)] : [];
}
