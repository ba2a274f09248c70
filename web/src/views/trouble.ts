// Why a view has nothing, or no more, to show.

import { make, prose } from "../dom";
import type { Problem } from "../protocol";

export function trouble({ kind, message, help, place }: Problem): HTMLElement {
  if (kind === "stopped") return make("p", {}, "Stopped.");
  const where = place && !place.file.startsWith("<") ? ` (${place.file}, line ${place.line})` : "";
  const advice = help ? [make("span", { className: "help" }, ...prose(help))] : [];
  return make("p", { className: "trouble" }, ...prose(message), where, ...advice);
}
