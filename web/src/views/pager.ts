// Back, forward and a slider, over any number of things.

import { button, make, setUsable } from "../dom";

export class Pager {
  private readonly slider: HTMLInputElement;
  private readonly back = button("Back", () => this.go(this.at - 1));
  private readonly forward = button("Next", () => this.go(this.at + 1));
  private readonly place = make("span", { className: "place" });
  at = 0;
  count = 0;

  constructor(
    parent: HTMLElement,
    noun: string,
    private readonly show: (at: number) => void,
  ) {
    const oninput = (): void => this.go(this.slider.valueAsNumber - 1);
    this.slider = make("input", { type: "range", min: "1", ariaLabel: noun, oninput });
    parent.append(this.back, this.forward, this.slider, this.place);
    this.reset(0);
  }

  reset(count: number): void {
    this.count = count;
    this.slider.max = String(Math.max(count, 1));
    this.slider.disabled = count === 0;
    this.go(0);
  }

  go(at: number): void {
    const { count } = this;
    this.at = Math.max(0, Math.min(at, count - 1));
    this.slider.value = String(this.at + 1);
    const [number, total] = [this.at + 1, count].map((it) => it.toLocaleString("en"));
    this.place.textContent = count > 0 ? `${number} of ${total}` : "";
    // So that the slider keeps its length while it is dragged.
    this.place.style.minWidth = `${`${total} of ${total}`.length}ch`;
    setUsable(this.back, this.at > 0);
    setUsable(this.forward, this.at < count - 1);
    if (count > 0) this.show(this.at);
  }
}
