// The program's editor, with an error shown under its line, and the place of a pause.

import { indentLess, isolateHistory } from "@codemirror/commands";
import {
  Annotation,
  EditorState,
  type Extension,
  type Line,
  type Range,
  StateEffect,
  type StateEffectType,
  StateField,
} from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, WidgetType } from "@codemirror/view";
import { make, prose } from "../dom";
import type { Place, Problem } from "../protocol";
import { isRunOutdated, type Store } from "../state";
import { margin, setBreaks } from "./breakpoints";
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

const fromElsewhere = Annotation.define<true>();

/** Marks that last until the next edit, after which they may be untrue. */
function passingMarks(): [StateField<DecorationSet>, StateEffectType<DecorationSet>] {
  const set = StateEffect.define<DecorationSet>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (old, { effects, docChanged }) =>
      effects.find((effect) => effect.is(set))?.value ?? (docChanged ? Decoration.none : old),
    provide: (field) => EditorView.decorations.from(field),
  });
  return [field, set];
}

const [faults, setFaults] = passingMarks();
const [paused, setPaused] = passingMarks();

export class Editor {
  private readonly view: EditorView;
  private readonly extensions: Extension;

  constructor(
    parent: HTMLElement,
    scheme: Extension,
    private readonly store: Store,
    edited: (text: string) => void,
  ) {
    const toggle = (name: string): void => {
      const { breaks } = store.state;
      store.update({
        breaks: breaks.includes(name) ? breaks.filter((it) => it !== name) : [...breaks, name],
      });
    };
    this.extensions = [
      scheme,
      margin(toggle),
      faults,
      paused,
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
    store.watch(
      ({ openings }) => [openings],
      () => this.open(store.state.work.text),
    );
    store.watch(
      ({ work }) => [work.text],
      (text) => this.replace(text),
    );
    store.watch(
      ({ breaks }) => [breaks],
      (breaks) => this.view.dispatch({ effects: setBreaks.of(breaks) }),
    );
    store.watch(
      (state) => {
        const pause = isRunOutdated(state) ? null : state.pause;
        return [pause?.calls[pause.chosen - pause.first]?.place ?? null];
      },
      (place) => this.showPause(place),
    );
  }

  /** Shows another program, whose edits cannot be undone into the last. */
  private open(text: string): void {
    this.view.setState(EditorState.create({ doc: text, extensions: this.extensions }));
    this.view.scrollDOM.scrollTo(0, 0);
  }

  /** Takes a new text for this program, in a way that can be undone. It is not an edit. */
  private replace(text: string): void {
    const { doc, selection } = this.view.state;
    if (text === doc.toString()) return;
    this.view.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      selection: { anchor: Math.min(selection.main.head, text.length) },
      annotations: [fromElsewhere.of(true), isolateHistory.of("full")],
    });
  }

  /** With `null`, takes away the last mark. */
  mark(problem: Pick<Problem, "place" | "message" | "help"> | null): void {
    if (!problem) this.view.dispatch({ effects: setFaults.of(Decoration.none) });
    const line = this.lineOf(problem?.place ?? null);
    if (!problem?.place || !line) return;

    const { place, message, help } = problem;
    const below = Decoration.widget({ widget: new Message(message, help), block: true, side: 1 });
    const ranges = [...underlined(line, place, "fault"), below.range(line.to)];
    this.view.dispatch({ effects: setFaults.of(Decoration.set(ranges, true)) });
    this.reveal(line);
  }

  private showPause(place: Place | null): void {
    const line = this.lineOf(place);
    const whole = Decoration.line({ class: "paused-line" });
    const ranges =
      line && place ? [whole.range(line.from), ...underlined(line, place, "paused")] : [];
    this.view.dispatch({ effects: setPaused.of(Decoration.set(ranges, true)) });
    if (line) this.reveal(line);
  }

  /** Scrolls the editor alone, since on a phone the page may be showing something else. */
  private reveal({ from }: Line): void {
    const { scrollDOM } = this.view;
    const { top } = this.view.lineBlockAt(from);
    const isInSight =
      top >= scrollDOM.scrollTop && top + 110 < scrollDOM.scrollTop + scrollDOM.clientHeight;
    if (!isInSight) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 3;
  }

  /** Unless the line is another file's, or has changed since it ran. */
  private lineOf(place: Place | null): Line | undefined {
    const { doc } = this.view.state;
    if (place?.file !== this.store.state.work.file || place.line > doc.lines) return undefined;
    const line = doc.line(place.line);
    return line.text === place.text ? line : undefined;
  }
}

function underlined(line: Line, { from, to }: Place, className: string): Range<Decoration>[] {
  return to > from
    ? [Decoration.mark({ class: className }).range(line.from + from, line.from + to)]
    : [];
}
