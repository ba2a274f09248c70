// A program that has paused: its calls, its variables, its environments, and the ways to go on.

import { find, make, setUsable } from "../dom";
import type { Call, Pause } from "../protocol";
import type { Store } from "../state";
import { type Point, picture } from "./picture";

function calls(
  { calls, first, chosen, hasMoreCalls }: Pause,
  send: (command: string) => void,
): HTMLElement[] {
  const row = ({ text, place }: Call, at: number): HTMLElement => {
    const by = first + at - chosen;
    const onclick = (): void => send(`,${by > 0 ? "up" : "down"} ${Math.abs(by)}`);
    const line = make("span", {}, place ? `line ${place.line}` : "");
    const properties = { type: "button", ariaPressed: String(by === 0), onclick } as const;
    return make("li", {}, make("button", properties, make("code", {}, text), line));
  };
  return [...calls.map(row), ...(hasMoreCalls ? [make("li", {}, "…and older calls")] : [])];
}

/** Where the title of the current frame is drawn. */
function currentFrame(diagram: string): Point | undefined {
  const [, x, y] = /<text x="([\d.]+)" y="([\d.]+)"[^>]*>E\d+ \(current\)</.exec(diagram) ?? [];
  return x && y ? { x: Number(x), y: Number(y) } : undefined;
}

/** `send` runs one of the REPL's commands. */
export function drawPause(store: Store, send: (command: string) => void): void {
  const ways = { "step-into": ",step", "step-over": ",next", "go-on": ",continue" };
  for (const [id, command] of Object.entries(ways)) {
    find(id).onclick = () => store.state.pause?.canGoOn && send(command);
  }

  store.watch(
    ({ pause }) => [pause],
    (pause) => {
      if (!pause) return;
      const { opening, variables, diagram, canGoOn } = pause;
      const call = pause.calls[pause.chosen - pause.first]?.text ?? "";
      const variable = ([name, value]: [string, string]): HTMLElement =>
        make("li", {}, make("code", {}, `${name} = ${value}`));
      find("pause-summary").replaceChildren(`${opening} `, make("code", {}, call));
      find("pause-calls").replaceChildren(...calls(pause, send));
      find("pause-variables").replaceChildren(...variables.map(variable));
      find("pause-diagram").replaceChildren(
        diagram
          ? picture(diagram, "An environment diagram", currentFrame(diagram))
          : "These calls' frames were not kept.",
      );
      for (const id of Object.keys(ways)) setUsable(find(id), canGoOn);
    },
  );
}
