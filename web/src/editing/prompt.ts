// Where an entry for the REPL is typed.

import { completionStatus, startCompletion } from "@codemirror/autocomplete";
import { insertNewlineAndIndent } from "@codemirror/commands";
import { type Extension, Prec } from "@codemirror/state";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { is_unfinished } from "../../generated/core.js";
import type { Stop } from "../protocol";
import type { Store } from "../state";
import { NAME } from "./completion";

export interface PromptListener {
  /** `null` is the end of a program's input. */
  enter(text: string | null): void;
  stop(how: Stop): void;
}

function isTypingElsewhere(): boolean {
  return document.activeElement?.matches(".cm-content, input") ?? false;
}

export class Prompt {
  private readonly view: EditorView;
  /** Earlier entries, and last the one that is being typed. */
  private readonly entries = [""];
  private recalled = 0;

  constructor(
    parent: HTMLElement,
    scheme: Extension,
    private readonly store: Store,
    private readonly listener: PromptListener,
  ) {
    const keys = keymap.of([
      { key: "Enter", run: () => this.enter(), shift: insertNewlineAndIndent },
      { key: "ArrowUp", run: () => this.recall(-1) },
      { key: "ArrowDown", run: () => this.recall(1) },
      { key: "Tab", run: () => this.complete() },
      { key: "Ctrl-d", run: () => this.endInput() },
      { key: "Ctrl-c", run: () => this.interrupt() },
    ]);
    const extensions = [
      Prec.high(keys),
      scheme,
      EditorView.lineWrapping,
      placeholder("An expression, or ,help"),
      EditorView.contentAttributes.of({ "aria-label": "REPL entry", enterkeyhint: "send" }),
    ];
    this.view = new EditorView({ parent, extensions });
    store.watch(
      ({ isWaiting }) => [isWaiting],
      (isWaiting) => isWaiting && !isTypingElsewhere() && this.view.focus(),
    );
  }

  get hasFocus(): boolean {
    return this.view.dom.contains(document.activeElement);
  }

  private get text(): string {
    return this.view.state.doc.toString();
  }

  private set text(insert: string) {
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({ changes, selection: { anchor: insert.length } });
  }

  /** A line of input need not be Scheme. */
  private enter(): boolean {
    const isUnfinished = !this.store.state.isWaiting && is_unfinished(this.text);
    return isUnfinished ? insertNewlineAndIndent(this.view) : this.send();
  }

  send(): boolean {
    const { text } = this;
    this.listener.enter(text);

    this.entries.pop();
    if (text.trim() !== "" && text !== this.entries.at(-1)) this.entries.push(text);
    this.recalled = this.entries.push("") - 1;
    this.text = "";
    return true;
  }

  private recall(way: -1 | 1): boolean {
    const { doc, selection } = this.view.state;
    const isAtEdge = doc.lineAt(selection.main.head).number === (way < 0 ? 1 : doc.lines);
    const entry = this.entries[this.recalled + way];
    if (!isAtEdge || entry === undefined) return false;

    if (this.recalled === this.entries.length - 1) this.entries[this.recalled] = this.text;
    this.recalled += way;
    this.text = entry;
    return true;
  }

  /** Where there is nothing to complete, Tab moves on as it does elsewhere. */
  private complete(): boolean {
    const { doc, selection } = this.view.state;
    const isAfterName = NAME.test(doc.sliceString(selection.main.head - 1, selection.main.head));
    return (
      completionStatus(this.view.state) !== null || (isAfterName && startCompletion(this.view))
    );
  }

  private endInput(): boolean {
    if (this.text === "" && this.store.state.isWaiting) this.listener.enter(null);
    return this.text === "";
  }

  /** With a selection, the key copies it. */
  private interrupt(): boolean {
    const { empty } = this.view.state.selection.main;
    if (empty) this.listener.stop("interrupt");
    return empty;
  }
}
