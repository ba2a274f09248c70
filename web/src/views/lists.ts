// The list of exercises, with what is done, and that of the open exercise's programs.

import { find, make } from "../dom";
import type { Programs } from "../programs";
import type { Exercise } from "../protocol";
import type { Store } from "../state";

export function drawLists(store: Store, programs: Programs): void {
  const { exercises } = programs.contents;
  const doneIds = (): string[] => programs.all().flatMap((it) => (it.isDone ? it.exercise : []));
  store.watch(
    ({ work }) => [work.exercise, doneIds().join()],
    (open) => {
      const done = new Set(doneIds());
      const option = ({ id, summary }: Exercise): HTMLElement =>
        make("option", { value: id }, `${id}${done.has(id) ? " ✓ done ·" : ""} ${summary}`);
      const group = (chapter: string): HTMLElement => {
        const options = exercises.filter(({ id }) => id.startsWith(`${chapter}.`)).map(option);
        return make("optgroup", { label: `Chapter ${chapter}` }, ...options);
      };
      const list = find<HTMLSelectElement>("exercise");
      list.replaceChildren(...[...new Set(exercises.map(({ id }) => id.charAt(0)))].map(group));
      list.value = open;
      find("progress").textContent = `${done.size} of ${exercises.length} done`;
    },
  );

  const whose = { own: "Yours", example: "Worked", link: "From a link" };
  store.watch(
    ({ work, others }) => [work.exercise, work.file, work.origin, others],
    (exercise, open, origin) => {
      const option = (file: string): HTMLElement =>
        make(
          "option",
          { value: file },
          `${whose[programs.named(file)?.origin ?? origin]}: ${file}`,
        );
      const list = find<HTMLSelectElement>("program");
      list.replaceChildren(...[...new Set([...programs.filesOf(exercise), open])].map(option));
      list.value = open;
      find("worked").hidden = origin !== "example";
    },
  );
  store.watch(
    ({ work }) => [programs.beginningOf(work) ? "Reset" : "Remove"],
    (label) => find("reset").replaceChildren(label),
  );
}
