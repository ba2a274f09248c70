// The boards that `queens` gives, one at a time.

import { counted, find, make } from "../dom";
import type { Board, Solutions } from "../protocol";
import { ofThisEnvironment, problemOfRun, type Store } from "../state";
import { drawBoard, emptyBoard } from "./board";
import { Pager } from "./pager";
import { awaited, troubles } from "./trouble";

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
    count !== expected && `The queens' rule gives ${wanted}.`,
    count > 0 && boards.length === 0 && "They cannot be read as boards.",
    boards.length > 0 && boards.length < count && `These are the first ${shown}.`,
    attacked > 0 && `On ${faulty} of them, one queen attacks another.`,
    different < boards.length && "Some are the same.",
  ];
  return [counted(count, "board"), details.filter(Boolean).join(" ")];
}

export function drawSolutions(store: Store): void {
  let boards: Board[] = [];
  const stage = find("solutions-board");
  const pager = new Pager(find("solutions-pager"), "Board", (at) => {
    const board = boards[at];
    if (board) stage.replaceChildren(drawBoard(board));
  });

  store.watch(
    (state) => {
      const result = ofThisEnvironment(state.solutions, state);
      return [result, problemOfRun(state), state.size, result ? "" : awaited(state)];
    },
    (result, ofRun, size, why) => {
      const [headline, detail] = result?.value ? summary(result.value) : ["", why];
      find("solutions-summary").replaceChildren(
        ...troubles(ofRun, result?.problem ?? null),
        ...(headline ? [make("h2", {}, headline)] : []),
        make("p", {}, detail),
      );
      stage.replaceChildren(drawBoard(emptyBoard(size)));
      boards = result?.value?.boards ?? [];
      pager.reset(boards.length);
    },
  );
}
