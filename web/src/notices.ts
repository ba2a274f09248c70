// Messages at the top of the page. A new one replaces the last on its topic.

import { button, find, make } from "./dom";
import type { Store } from "./state";

type Topic =
  | "storage"
  | "clash"
  | "link"
  | "copy"
  | "empty"
  | "file"
  | "margin"
  | "versions"
  | `undo ${number}`;

const shown = new Map<Topic, HTMLElement>();

export function withdraw(topic: Topic): void {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

export function notify(
  topic: Topic,
  text: string,
  tone: "note" | "trouble" = "note",
  undo?: () => void,
): void {
  if (shown.get(topic)?.firstChild?.textContent === text) return;
  withdraw(topic);
  const dismiss = button("Dismiss", () => withdraw(topic));
  const notice = make("div", { className: `notice ${tone}` }, make("p", {}, text), dismiss);
  if (undo) {
    dismiss.before(
      button("Undo", () => {
        withdraw(topic);
        undo();
      }),
    );
  }
  shown.set(topic, notice);
  find("notices").prepend(notice);
}

/** Takes each notice away when what it was about has changed. */
export function withdrawWhenOutdated(store: Store): void {
  store.watch(
    ({ work, run }) => [work.file, work.text, run !== null],
    () => withdraw("link"),
  );
  store.watch(
    ({ work }) => [work.file],
    () => withdraw("copy"),
  );
  store.watch(
    ({ work, others }) => [work.file, work.text, others],
    () => {
      withdraw("empty");
      withdraw("margin");
    },
  );
}
