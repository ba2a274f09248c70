// The program's editor, with an error shown under its line.

import { indentLess, isolateHistory } from "@codemirror/commands";
import {
  Annotation,
  EditorState,
  type Extension,
  StateEffect,
  StateField,
} from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  WidgetType,
} from "@codemirror/view";
import { make, prose } from "../dom";
import type { Place } from "../protocol";
import { reindent } from "./scheme";

class Message extends WidgetType {
  constructor(
    private readonly message: string,
    private readonly help: string | null,
  ) {
    super();
  }

  toDOM(): HTMLElement {
    const help = this.help ? [make("div", { className: "help" }, ...prose(this.help))] : [];
    const message = make("div", {}, ...prose(this.message));
    return make("div", { className: "fault-message" }, message, ...help);
  }
}

const setMarks = StateEffect.define<DecorationSet>();
const fromElsewhere = Annotation.define<true>();

/** They last until the next edit, which may have mended the fault. */
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? (docChanged ? Decoration.none : old),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  private readonly view: EditorView;
  private readonly extensions: Extension;

  constructor(parent: HTMLElement, scheme: Extension, edited: (text: string) => void) {
    this.extensions = [
      scheme,
      lineNumbers(),
      marks,
      // On a narrow screen most lines would wrap, and hide the indentation.
      matchMedia("(min-width: 40rem)").matches ? EditorView.lineWrapping : [],
      keymap.of([{ key: "Tab", run: reindent, shift: indentLess }]),
      EditorView.contentAttributes.of({ "aria-label": "Program", "aria-describedby": "keys" }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        const isOurs = transactions.some((it) => !it.annotation(fromElsewhere));
        if (docChanged && isOurs) edited(state.doc.toString());
      }),
    ];
    this.view = new EditorView({ parent });
  }

  /** Shows another program, whose edits cannot be undone into the last. */
  open(text: string): void {
    this.view.setState(EditorState.create({ doc: text, extensions: this.extensions }));
    this.view.scrollDOM.scrollTop = 0;
  }

  /** Takes a new text for this program, in a way that can be undone. It is not an edit. */
  replace(text: string): void {
    const { doc, selection } = this.view.state;
    if (text === doc.toString()) return;
    this.view.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      selection: { anchor: Math.min(selection.main.head, text.length) },
      annotations: [fromElsewhere.of(true), isolateHistory.of("full")],
    });
  }

  unmark(): void {
    this.view.dispatch({ effects: setMarks.of(Decoration.none) });
  }

  /** Unless the line has changed since it ran. */
  mark(place: Place, message: string, help: string | null): void {
    const { doc } = this.view.state;
    const line = place.line <= doc.lines ? doc.line(place.line) : undefined;
    if (line?.text !== place.text) return;

    const culprit = Decoration.mark({ class: "fault" });
    const below = Decoration.widget({ widget: new Message(message, help), block: true, side: 1 });
    const from = line.from + place.from;
    const ranges = place.to > place.from ? [culprit.range(from, line.from + place.to)] : [];
    this.view.dispatch({
      effects: [
        setMarks.of(Decoration.set([...ranges, below.range(line.to)], true)),
        EditorView.scrollIntoView(from, { yMargin: 110 }),
      ],
    });
  }
}
