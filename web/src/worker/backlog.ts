// Output on its way to the page. A program can print far faster than a page can show it, so only
// the end of a flood is sent, as only that would stay in view.

import type { Output } from "../protocol";

/** How much the REPL holds, by `weightOf`: about 4,000 lines, or 40 pictures. */
export const ROOM = 200_000;

const LINE_WEIGHT = 40;
export const ITEM_WEIGHT = 200;
const PICTURE_WEIGHT = 5_000;

export function weightOfText(text: string): number {
  let weight = text.length;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) {
    weight += LINE_WEIGHT;
  }
  return weight;
}

/** About what it costs the page to show it. */
export function weightOf(output: Output): number {
  switch (output.kind) {
    case "printed":
      return weightOfText(output.text);
    case "value":
      return ITEM_WEIGHT + weightOfText(output.text);
    case "warning":
      return ITEM_WEIGHT + weightOfText(output.problem.text);
    case "picture":
      return PICTURE_WEIGHT + output.svg.length / 50;
    case "file":
      return PICTURE_WEIGHT + output.text.length / 50;
    case "gap":
      return 0;
  }
}

/** As much of the end of a text as weighs `room`. */
export function tail(text: string, room: number): string {
  let start = text.length;
  for (let weight = 0; start > 0 && weight < room; start--) {
    weight += text[start - 1] === "\n" ? 1 + LINE_WEIGHT : 1;
  }
  return text.slice(start);
}

export class Backlog {
  private outputs: Output[] = [];
  private weight = 0;
  private hasGap = false;

  add(output: Output): void {
    const last = this.outputs.at(-1);
    if (output.kind === "printed" && last?.kind === "printed") {
      last.text += output.text;
    } else {
      this.outputs.push(output);
    }
    this.weight += weightOf(output);
    if (this.weight > 4 * ROOM) this.trim();
  }

  /** Empties it. */
  take(): { outputs: Output[]; weight: number } {
    this.trim();
    const outputs: Output[] = this.hasGap ? [{ kind: "gap" }, ...this.outputs] : this.outputs;
    const taken = { outputs, weight: this.weight };
    this.outputs = [];
    this.weight = 0;
    this.hasGap = false;
    return taken;
  }

  private trim(): void {
    for (let first = this.outputs[0]; first && this.weight > ROOM; first = this.outputs[0]) {
      const others = this.weight - weightOf(first);
      if (others < ROOM && (first.kind === "printed" || first.kind === "value")) {
        const end = tail(first.text, ROOM - others);
        this.hasGap ||= end !== first.text;
        first.text = end;
        this.weight = others + weightOf(first);
        return;
      }
      // One picture is shown, however large.
      if (this.outputs.length === 1) return;
      this.outputs.shift();
      this.weight = others;
      this.hasGap = true;
    }
  }
}
