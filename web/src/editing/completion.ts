// Completing a name. A list that opens by itself takes no key but Tab, and none opens by itself for
// a name that is whole.

import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  closeCompletion,
  moveCompletionSelection,
  startCompletion,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { type Extension, Prec } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import type { Contents } from "../protocol";

export const NAME = /[^\s()[\]{}'`",;|]+/;

/** These come before the other predefined names. */
const COMMON = "define lambda cond cons let list else null? display newline append length".split(
  " ",
);

export function completion(contents: Contents, ownNames: () => string[]): Extension {
  const predefined = new Map(
    contents.names.map(({ name, usage, help }) => [name, `${usage}\n${help}`]),
  );
  const commands: Completion[] = contents.commands.map((name) => ({ label: `,${name}` }));
  let wasAskedFor = false;
  let hasChosen = false;

  const offer = (context: CompletionContext): CompletionResult | null => {
    wasAskedFor = context.explicit;
    hasChosen = false;
    const text = context.state.doc.toString();
    if (/^,\S*$/.test(text)) return { from: 0, options: commands };

    const word = context.matchBefore(NAME);
    const { name: kind } = syntaxTree(context.state).resolveInner(context.pos, -1);
    if (!word || ["comment", "string", "number"].includes(kind)) return null;
    const [rest = ""] = new RegExp(`^${NAME.source}`).exec(text.slice(context.pos)) ?? [];

    // What the text uses most comes first, then what else is the reader's, then what is common.
    const uses = new Map(ownNames().map((name) => [name, predefined.has(name) ? 0 : 0.5]));
    const elsewhere = `${text.slice(0, word.from)} ${text.slice(word.to)}`.replace(/;.*/g, "");
    for (const name of elsewhere.match(new RegExp(NAME, "g")) ?? [])
      uses.set(name, (uses.get(name) ?? 0) + 1);
    const names = new Set([...uses.keys(), ...predefined.keys()]);
    if (!context.explicit && (word.text.length < 3 || names.has(word.text) || rest !== ""))
      return null;

    const rank = (name: string): number =>
      name === word.text ? Infinity : (uses.get(name) ?? 0) + (COMMON.includes(name) ? 0.75 : 0);
    // What follows the cursor stays: as the end of the name if it is that, or else as the next word.
    const textFor = (name: string): string => {
      const isItsEnd = name.slice(word.text.length).endsWith(rest);
      return isItsEnd ? name.slice(0, name.length - rest.length) : `${name} `;
    };
    const options = [...names]
      .filter((name) => name.startsWith(word.text))
      .sort((a, b) => rank(b) - rank(a) || a.length - b.length)
      .map((label) => ({ label, apply: textFor(label), info: predefined.get(label) }));
    return { from: word.from, to: word.to, options, filter: false };
  };

  /** It leaves the key unhandled, so that Esc and then Tab always leaves the editor. */
  const dismiss = (view: EditorView): boolean => closeCompletion(view) && false;
  const move =
    (isDown: boolean) =>
    (view: EditorView): boolean => {
      hasChosen = wasAskedFor && moveCompletionSelection(isDown)(view);
      return hasChosen || dismiss(view);
    };
  const ask = (view: EditorView): boolean => dismiss(view) || startCompletion(view);
  return [
    autocompletion({ override: [offer], defaultKeymap: false, icons: false }),
    Prec.highest(
      keymap.of([
        { key: "Tab", run: acceptCompletion },
        { key: "Enter", run: (view) => hasChosen && acceptCompletion(view) },
        { key: "Ctrl-Space", run: ask },
        { key: "Escape", run: dismiss },
        { key: "ArrowDown", run: move(true) },
        { key: "ArrowUp", run: move(false) },
      ]),
    ),
  ];
}
