// Why a view has nothing, or no more, to show.

import { make, prose } from "../dom";
import type { Problem } from "../protocol";
import { isHeld, type State } from "../state";

export function trouble({ kind, message, help, place }: Problem): HTMLElement {
  if (kind === "stopped") return make("p", {}, "Stopped.");
  const where = place && !place.file.startsWith("<") ? ` (${place.file}, line ${place.line})` : "";
  const advice = help ? [make("span", { className: "help" }, ...prose(help))] : [];
  return make("p", { className: "trouble" }, ...prose(message), where, ...advice);
}

/** Why there are no boards, where nothing has failed. */
export function awaited(state: State): string {
  if (isHeld(state)) return "The boards are made when the program has ended.";
  if (state.activity) return `${state.activity}…`;
  if (state.halted) return "Stopped. To have the boards made, choose a size, or press this tab.";
  return "Press Run to see this program's boards.";
}

/** An error in the program is the likelier cause of one in making its boards, so it stands alone. */
export function troubles(ofRun: Problem | null, ofBoards: Problem | null): HTMLElement[] {
  const problem = ofRun?.kind === "error" ? ofRun : ofBoards;
  return problem ? [trouble(problem)] : [];
}
