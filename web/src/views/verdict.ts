// What Check found.

import { find, make, prose, sentence } from "../dom";
import type { Problem, Verdict } from "../protocol";
import { isFinished, type Store } from "../state";
import { drawBoard } from "./board";
import { trouble } from "./trouble";

export function drawVerdict(store: Store): void {
  store.watch(
    ({ verdict, activity }) => [verdict, activity === "Checking"],
    (verdict, isChecking) => {
      const invitation = isChecking ? "Checking…" : "Press Check to have this program judged.";
      if (verdict?.value) showVerdict(verdict.value);
      else clearVerdict(verdict?.problem ?? invitation);
    },
  );
  store.watch(
    (state) => [isFinished(state)],
    (isFinished) => {
      find("after-verdict").hidden = !isFinished;
    },
  );
}

function clearVerdict(why: string | Problem): void {
  find("verdict-summary").replaceChildren(
    typeof why === "string" ? make("p", {}, why) : trouble(why),
  );
  find("verdict-board").replaceChildren();
}

function showVerdict({ verdict, message, context, notes, board, refusedAt }: Verdict): void {
  const note = (text: string): HTMLElement => make("li", {}, ...prose(text));
  find("verdict-summary").replaceChildren(
    make("h2", { className: `verdict ${verdict}` }, sentence(verdict).slice(0, -1)),
    make("p", {}, ...prose(message)),
    ...(context ? [make("pre", {}, context)] : []),
    ...(notes.length > 0 ? [make("ul", {}, ...notes.map(note))] : []),
  );

  const square = board?.queens.find(([, column]) => column === refusedAt);
  const focus = square && { square, isKept: false, differs: true };
  find("verdict-board").replaceChildren(...(board ? [drawBoard(board, focus)] : []));
}
