// Each board that `safe?` was asked about, in the order of asking.

import { counted, find, make, sentence, setUsable } from "../dom";
import type { Candidate, Problem, Search } from "../protocol";
import { drawBoard, emptyBoard } from "./board";
import { Pager } from "./pager";
import { trouble } from "./trouble";

export class SearchView {
  private search: Search | null = null;
  private frame: number | null = null;
  private readonly playButton = find("play");
  private readonly mistakeButton = find("next-mistake");
  private readonly speed = find<HTMLSelectElement>("speed");
  private readonly summary = find("search-summary");
  private readonly pager = new Pager(find("search-pager"), "Candidate", (at) => this.showOne(at));

  /** `load` runs the search, and has it shown here. */
  constructor(load: () => Promise<void>) {
    this.playButton.onclick = async () => {
      if (this.frame !== null) return this.pause();
      if (!this.search) await load();
      this.play();
    };
    this.mistakeButton.onclick = () => this.goToMistake();
    for (const kind of ["click", "input"]) {
      find("search-pager").addEventListener(kind, () => this.pause());
    }
  }

  get isEmpty(): boolean {
    return this.search === null;
  }

  show(search: Search): void {
    this.pause();
    this.search = search;
    this.pager.reset(search.candidates.length);
    this.offerMistakes(search.candidates.filter((it) => it.isMistake).length);
  }

  fail(size: number, problem: Problem): void {
    this.say(size, trouble(problem));
  }

  clear(size: number, why: string): void {
    this.say(size, make("p", {}, why));
  }

  pause(): void {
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
  private goToMistake(): void {
    const all = this.search?.candidates ?? [];
    const later = all.findIndex((it, at) => it.isMistake && at > this.pager.at);
    const at = later >= 0 ? later : all.findIndex((it) => it.isMistake);
    if (at < 0) return;
    this.pause();
    this.pager.go(at);
  }

  private offerMistakes(count: number | null): void {
    setUsable(this.mistakeButton, Boolean(count));
    this.mistakeButton.textContent =
      count === 0
        ? "No mistakes"
        : `Next mistake${count ? ` of ${count.toLocaleString("en")}` : ""}`;
  }

  private showOne(at: number): void {
    const candidate = this.search?.candidates[at];
    const square = candidate?.board.queens.at(-1);
    if (!this.search || !candidate || !square) return;

    find("search-board").replaceChildren(drawBoard(candidate.board, { ...candidate, square }));
    const className = candidate.isMistake ? "mistake" : "";
    this.summary.replaceChildren(
      make("h2", { className }, sentence(candidate.caption)),
      make("p", { className: "exchange" }, make("code", {}, candidate.exchange)),
    );
    const isLast = at === this.search.candidates.length - 1;
    const { failure, isCut, candidates } = this.search;
    if (isLast && failure) this.summary.append(trouble(failure));
    find("search-tally").textContent =
      tally(candidates.slice(0, at + 1), square[1]) +
      (isLast && isCut ? " The search goes on, but no more of it is shown." : "");
  }

  private say(size: number, message: HTMLElement): void {
    this.pause();
    this.search = null;
    this.pager.reset(0);
    this.offerMistakes(null);
    find("search-board").replaceChildren(drawBoard(emptyBoard(size)));
    find("search-tally").textContent = "";
    this.summary.replaceChildren(message);
  }
}

function tally(soFar: Candidate[], column: number): string {
  const here = soFar.filter((it) => it.board.queens.length === column);
  const kept = here.filter((it) => it.isKept).length.toLocaleString("en");
  return `Column ${column} so far: ${counted(here.length, "candidate")}, ${kept} kept.`;
}
