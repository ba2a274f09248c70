// The margin, in which a click sets a breakpoint. The program pauses at the start of each call of a
// procedure, so the dot goes to the first line of the one that was clicked in.

import { type Extension, RangeSet, StateEffect, StateField, type Text } from "@codemirror/state";
import {
  type BlockInfo,
  type EditorView,
  GutterMarker,
  gutter,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { procedures } from "../../generated/core.js";
import { make } from "../dom";
import { notify, withdraw } from "../notices";
import type { Procedure } from "../protocol";

export const setBreaks = StateEffect.define<readonly string[]>();

const DOT = new (class extends GutterMarker {
  toDOM(): Node {
    return make("span", { className: "breakpoint", title: "Breakpoint" }, "●");
  }
})();

function proceduresIn(doc: Text): Procedure[] | null {
  return JSON.parse(procedures(doc.toString()) ?? "null");
}

/** While the text cannot be read, the dots stay with their lines. */
const dots = StateField.define<{ names: readonly string[]; set: RangeSet<GutterMarker> }>({
  create: () => ({ names: [], set: RangeSet.empty }),
  update(old, { effects, docChanged, changes, newDoc }) {
    const names = effects.find((effect) => effect.is(setBreaks))?.value ?? old.names;
    if (names === old.names && !docChanged) return old;
    const all = names.length > 0 ? proceduresIn(newDoc) : [];
    const starts = all
      ?.filter(({ name }) => names.includes(name))
      .map(({ from }) => newDoc.lineAt(from).from);
    const set =
      starts &&
      RangeSet.of(
        [...new Set(starts)].map((at) => DOT.range(at)),
        true,
      );
    return { names, set: set ?? old.set.map(changes) };
  },
});

/** `toggle` is given the name of a procedure. */
export function margin(toggle: (name: string) => void): Extension {
  const toggleAt = (
    { state: { doc } }: EditorView,
    line: Pick<BlockInfo, "from" | "to">,
  ): boolean => {
    const around = proceduresIn(doc)?.filter(({ from, to }) => from < line.to && to > line.from);
    const starting = around
      ?.filter(({ from }) => from >= line.from)
      .sort((a, b) => a.from - b.from);
    const procedure = starting?.[0] ?? around?.sort((a, b) => b.from - a.from)[0];
    withdraw("margin");
    if (procedure) toggle(procedure.name);
    else if (around)
      notify("margin", "A breakpoint goes in a procedure. Elsewhere, write (breakpoint).");
    else notify("margin", "A breakpoint cannot be set while the parentheses do not match.");
    return true;
  };
  const domEventHandlers = { click: toggleAt };
  const run = (view: EditorView): boolean =>
    toggleAt(view, view.state.doc.lineAt(view.state.selection.main.head));
  return [
    dots,
    gutter({
      class: "breakpoints",
      markers: (view) => view.state.field(dots).set,
      domEventHandlers,
    }),
    lineNumbers({ domEventHandlers }),
    keymap.of([{ key: "F9", run }]),
  ];
}
