// The boards that `queens` gives, one at a time.

import { counted, find, make } from "../dom";
import type { Board, Problem, Solutions } from "../protocol";
import { drawBoard, emptyBoard } from "./board";
import { Pager } from "./pager";
import { trouble } from "./trouble";

/** Nothing is called a solution unless each board has been seen to be one. */
function summary({ count, expected, boards }: Solutions): [headline: string, detail: string] {
  const attacked = boards.filter((board) => board.attack).length;
  const different = new Set(boards.map((board) => String(board.queens))).size;
  if (count === expected && different === count && attacked === 0) {
    return [counted(count, "solution"), count === 0 ? "That is right: this size has none." : ""];
  }

  const [shown, wanted, faulty] = [boards.length, expected, attacked].map((it) =>
    it.toLocaleString("en"),
  );
  const details = [
    count !== expected && `There should be ${wanted}.`,
    count > 0 && boards.length === 0 && "They cannot be read as boards.",
    boards.length > 0 && boards.length < count && `These are the first ${shown}.`,
    attacked > 0 && `On ${faulty} of them, one queen attacks another.`,
    different < boards.length && "Some are the same.",
  ];
  return [counted(count, "board"), details.filter(Boolean).join(" ")];
}

export class SolutionsView {
  private boards: Board[] = [];
  private readonly pager = new Pager(find("solutions-pager"), "Board", (at) => {
    const board = this.boards[at];
    if (board) find("solutions-board").replaceChildren(drawBoard(board));
  });

  show(size: number, solutions: Solutions): void {
    const [headline, detail] = summary(solutions);
    this.say(size, make("h2", {}, headline), make("p", {}, detail));
    this.boards = solutions.boards;
    this.pager.reset(this.boards.length);
  }

  fail(size: number, problem: Problem): void {
    this.say(size, trouble(problem));
  }

  clear(size: number, why: string): void {
    this.say(size, make("p", {}, why));
  }

  private say(size: number, ...parts: HTMLElement[]): void {
    this.boards = [];
    this.pager.reset(0);
    find("solutions-board").replaceChildren(drawBoard(emptyBoard(size)));
    find("solutions-summary").replaceChildren(...parts);
  }
}
