// What the REPL has shown. The oldest of it goes when there is too much.

import { button, download, find, make } from "../dom";
import type { Output, Problem } from "../protocol";
import { ITEM_WEIGHT, ROOM, weightOf, weightOfText } from "../worker/backlog";
import { picture } from "./picture";

/** Printed text goes on in one block, until that weighs this much. */
const BLOCK_WEIGHT = ROOM / 10;

function figure(name: string, text: string, description: string | null): HTMLElement {
  const save = button(`Download ${name}`, () => download(name, text));
  if (description === null) return make("figure", {}, save);
  return make("figure", {}, picture(text, description), save);
}

export class Transcript {
  private readonly element = find("transcript");
  private readonly scroller = find("repl-scroller");
  private blocks: { element: HTMLElement; weight: number }[] = [];
  private weight = 0;
  private followsEnd = true;
  /** How many pictures of each kind there have been. */
  private readonly pictures = new Map<string, number>();

  constructor() {
    const { scroller } = this;
    find("clear").onclick = () => this.clear();
    let lastTop = 0;
    scroller.addEventListener("scroll", () => {
      const isAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 30;
      if (isAtEnd || scroller.scrollTop < lastTop) this.followsEnd = isAtEnd;
      lastTop = scroller.scrollTop;
    });
    // A picture takes up its room only when it has been decoded.
    const observer = new ResizeObserver(() => this.follow());
    observer.observe(this.element);
    observer.observe(scroller);
  }

  /** How many characters fit across. */
  get width(): number {
    const characterWidth = 0.61 * Number.parseFloat(getComputedStyle(this.element).fontSize);
    return Math.floor(this.element.clientWidth / characterWidth);
  }

  clear(): void {
    this.element.replaceChildren();
    this.element.classList.remove("is-cut");
    this.blocks = [];
    this.weight = 0;
    this.followsEnd = true;
  }

  echo(entry: string, isInput: boolean): void {
    this.followsEnd = true;
    this.addText(isInput ? "input" : "entry", entry);
  }

  note(text: string): void {
    this.addText("note", text);
  }

  remind(text: string): void {
    this.addText("note reminder", text);
  }

  problem({ kind, text, message }: Problem): void {
    if (kind === "stopped") this.note("Stopped.");
    else if (kind === "exited") this.note(`(${message})`);
    else this.addText(kind, text);
  }

  show(output: Output): void {
    const weight = weightOf(output);
    switch (output.kind) {
      case "printed":
        this.print(output.text, weight);
        break;
      case "value":
        this.addText("value", output.text);
        break;
      case "warning":
        this.problem(output.problem);
        break;
      case "picture":
        this.add(figure(this.nameFor(output.description), output.svg, output.description), weight);
        break;
      case "file": {
        const description = output.text.startsWith("<svg") ? `The drawing ${output.name}` : null;
        this.add(figure(output.name, output.text, description), weight);
        break;
      }
      case "gap":
        this.note("Some output came too fast to be shown.");
        break;
    }
  }

  /** "A board of size 4" gives `board-1.svg`, and then `board-2.svg`. */
  private nameFor(description: string): string {
    const kind = /^An? ([a-z -]+?)(?: of | with |[,.]|$)/.exec(description)?.[1] ?? "picture";
    const number = (this.pictures.get(kind) ?? 0) + 1;
    this.pictures.set(kind, number);
    return `${kind.replaceAll(" ", "-")}-${number}.svg`;
  }

  private print(text: string, weight: number): void {
    const last = this.blocks.at(-1);
    if (last?.element.className !== "printed") {
      this.addText("printed", text);
      return;
    }
    // A full block takes the rest of its line, if that ends.
    const isFull = last.weight > BLOCK_WEIGHT;
    const end = isFull ? text.indexOf("\n") + 1 : text.length;
    const added = isFull ? weightOfText(text.slice(0, end)) : weight;
    last.element.append(text.slice(0, end));
    last.weight += added;
    this.weight += added;
    if (isFull) this.addText("printed", text.slice(end));
  }

  private addText(className: string, text: string): void {
    this.add(make("pre", { className }, text), ITEM_WEIGHT + weightOfText(text));
  }

  private add(element: HTMLElement, weight: number): void {
    this.element.append(element);
    this.blocks.push({ element, weight });
    this.weight += weight;
    // The newest blocks are whole, even if they fill the room by themselves.
    for (
      let [first] = this.blocks;
      first && this.weight - first.weight > ROOM;
      [first] = this.blocks
    ) {
      first.element.remove();
      this.blocks.shift();
      this.weight -= first.weight;
      this.element.classList.add("is-cut");
    }
    requestAnimationFrame(() => this.follow());
  }

  private follow(): void {
    if (this.followsEnd) this.scroller.scrollTop = this.scroller.scrollHeight;
  }
}
