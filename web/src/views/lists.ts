// The list of exercises, with what is done, and that of the open exercise's programs.

import { find, make, setUsable } from "../dom";
import type { Folder } from "../folder";
import type { Exercise } from "../protocol";
import type { Work } from "../shelf";
import type { Store } from "../state";

export function drawLists(store: Store, folder: Folder): void {
  const { exercises } = folder.contents;
  store.watch(
    ({ work, done }) => [work.exercise, done.join()],
    (open) => {
      const done = new Set(store.state.done);
      const option = ({ id, summary }: Exercise): HTMLElement =>
        make("option", { value: id }, `${id}${done.has(id) ? " ✓ done ·" : ""} ${summary}`);
      const group = (chapter: string): HTMLElement => {
        const options = exercises.filter(({ id }) => id.startsWith(`${chapter}.`)).map(option);
        return make("optgroup", { label: `Chapter ${chapter}` }, ...options);
      };
      const list = find<HTMLSelectElement>("exercise");
      list.replaceChildren(...[...new Set(exercises.map(({ id }) => id.charAt(0)))].map(group));
      list.value = open;
      find("progress").textContent =
        `${done.size} of ${exercises.filter((it) => it.hasCheck).length} done`;
    },
  );

  const whose = { yours: "Yours", blank: "Yours", worked: "Worked", link: "From a link" };
  store.watch(
    ({ work, others }) => [work.exercise, work.file, folder.kindOf(work), others],
    (exercise, open, kind) => {
      const option = (work: Work): HTMLElement =>
        make("option", { value: work.file }, `${whose[folder.kindOf(work)]}: ${work.file}`);
      const list = find<HTMLSelectElement>("program");
      list.replaceChildren(...folder.listedFor(exercise).map(option));
      list.value = open;
      find("outside").hidden = kind === "yours" || kind === "blank";
      find("outside-kind").textContent = kind === "link" ? "a link's program" : "a worked program";
      setUsable(find("rename"), kind === "yours");
    },
  );
  store.watch(
    ({ work }) => [folder.beginningOf(work) ? "Reset" : "Remove"],
    (label) => find("reset").replaceChildren(label),
  );
}
