// Scheme for CodeMirror. Tokens and indentation are the interpreter's own.

import { history, historyKeymap, standardKeymap, toggleComment } from "@codemirror/commands";
import {
  bracketMatching,
  indentService,
  StreamLanguage,
  type StringStream,
  syntaxHighlighting,
} from "@codemirror/language";
import type { ChangeSpec, Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { first_token, indentation } from "../../generated/core.js";
import type { Contents } from "../protocol";
import { completion } from "./completion";

interface Lexing {
  /** The earlier lines of a string or a comment that has not ended. */
  open: string;
}

const STYLES: Record<string, string> = {
  Comment: "comment",
  DatumComment: "comment",
  String: "string",
  Char: "string",
  Blank: "invalid",
  Literal: "number",
  Open: "punctuation",
  OpenVector: "punctuation",
  Close: "punctuation",
};

function token(stream: StringStream, state: Lexing, keywords: Set<string>): string | null {
  const text = state.open + stream.string.slice(stream.pos);
  const [kind = "", length = "1"] = first_token(text)?.split(" ") ?? [];
  if (kind === "Unclosed") {
    state.open = text.startsWith("|") ? "" : `${text}\n`;
    stream.skipToEnd();
    return text.startsWith("#") ? "comment" : "string";
  }
  stream.pos += Math.max(1, Number(length) - state.open.length);
  state.open = "";

  if (kind !== "Name") return STYLES[kind] ?? null;
  return keywords.has(stream.current()) ? "keyword" : "variableName";
}

/** Indents each line that is selected, under the lines before it as they will be. */
export function reindent(view: EditorView): boolean {
  const { doc, selection } = view.state;
  const first = doc.lineAt(selection.main.from);
  const changes: ChangeSpec[] = [];
  let before = doc.sliceString(0, first.from);

  for (let number = first.number; number <= doc.lineAt(selection.main.to).number; number++) {
    const { from, text } = doc.line(number);
    const present = text.length - text.trimStart().length;
    const column = indentation(before);
    const insert = column === undefined ? text.slice(0, present) : " ".repeat(column);
    changes.push({ from, to: from + present, insert });
    before += `${insert}${text.slice(present)}\n`;
  }
  const all = view.state.changes(changes);
  const isInMargin =
    selection.main.empty && doc.sliceString(first.from, selection.main.to).trim() === "";
  const margin = first.from + (indentation(doc.sliceString(0, first.from)) ?? 0);
  view.dispatch({ changes: all, selection: isInMargin ? { anchor: margin } : selection.map(all) });
  return true;
}

/** What the editor and the REPL's input have in common. */
export function scheme(contents: Contents, ownNames: () => string[]): Extension {
  const keywords = new Set(contents.names.filter((it) => it.isKeyword).map((it) => it.name));
  const language = StreamLanguage.define<Lexing>({
    startState: () => ({ open: "" }),
    token: (stream, state) => token(stream, state, keywords),
    languageData: { commentTokens: { line: ";;" }, wordChars: "!$%&*+-./:<=>?@^_~" },
  });

  return [
    language,
    syntaxHighlighting(classHighlighter),
    bracketMatching(),
    indentService.of(({ state }, at) => indentation(state.doc.sliceString(0, at)) ?? 0),
    completion(contents, ownNames),
    history(),
    keymap.of([...standardKeymap, ...historyKeymap, { key: "Mod-/", run: toggleComment }]),
    EditorView.contentAttributes.of({ autocapitalize: "off" }),
  ];
}
