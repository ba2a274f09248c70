// The substitution model, a line at a time.

import { counted, find, make, prose, sentence } from "../dom";
import type { Problem, StepLine, Steps } from "../protocol";
import type { Store } from "../state";
import { Pager } from "./pager";
import { trouble } from "./trouble";

function row({ definitions, before, part, after, rule }: StepLine): HTMLElement {
  const lifted = definitions.map((text) => make("code", { className: "definition" }, text));
  const marked = part ? [make("mark", {}, part)] : [];
  const why = rule ? [make("span", { className: "rule" }, rule)] : [];
  return make("li", {}, ...lifted, make("code", {}, before, ...marked, after), ...why);
}

export class StepsView {
  private rows: HTMLElement[] = [];
  private ending: HTMLElement[] = [];
  private readonly list = find("steps-lines");
  private readonly pager = new Pager(find("steps-pager"), "Step", (at) => this.showUpTo(at));

  /** `load` has the steps of an expression shown here. */
  constructor(store: Store, load: (expression: string, isNormal: boolean) => void) {
    const form = find<HTMLFormElement>("steps-form");
    const normal = find<HTMLInputElement>("normal-order");
    form.onsubmit = (event) => {
      event.preventDefault();
      load(find<HTMLInputElement>("expression").value, normal.checked);
    };
    find("orders").onchange = () => this.rows.length > 0 && form.requestSubmit();
    store.watch(
      ({ steps, run, generation }) => {
        const ofRun =
          steps?.generation === generation && steps.edition.text === run?.edition.text
            ? run?.problem
            : null;
        return [steps?.value ? (steps.value.programError ?? ofRun) : null];
      },
      (problem) => {
        const isError = problem?.kind === "error";
        const said = isError ? [make("p", {}, "The program has an error:"), trouble(problem)] : [];
        find("steps-warning").replaceChildren(...said);
      },
    );
    store.watch(
      ({ steps }) => [steps],
      (steps) => (steps?.value ? this.show(steps.value) : this.clear(steps?.problem ?? null)),
    );
  }

  private show({ lines, leftOut, ending, totals, failure }: Steps): void {
    this.rows = lines.map(row);
    if (leftOut > 0) {
      this.rows
        .at(-1)
        ?.prepend(make("span", { className: "rule" }, `${counted(leftOut, "step")} not shown`));
    }
    const why = ending ? [make("p", {}, ...prose(sentence(ending)))] : [];
    this.ending = failure ? [trouble(failure)] : why;
    if (totals) this.ending.push(make("p", { className: "totals" }, sentence(totals)));
    this.list.replaceChildren();
    this.pager.reset(this.rows.length);
  }

  private clear(problem: Problem | null): void {
    this.rows = [];
    this.pager.reset(0);
    this.list.replaceChildren();
    find("steps-ending").replaceChildren(...(problem ? [trouble(problem)] : []));
  }

  private showUpTo(at: number): void {
    // Only what is new is added, so that only that is read aloud.
    while (this.list.childElementCount > at + 1) this.list.lastElementChild?.remove();
    this.list.append(...this.rows.slice(this.list.childElementCount, at + 1));
    find("steps-ending").replaceChildren(...(at === this.rows.length - 1 ? this.ending : []));
    const scroller = find("steps-scroller");
    scroller.scrollTop = scroller.scrollHeight;
  }
}
