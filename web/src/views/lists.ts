// The list of exercises, with what is done, and that of the open exercise's programs.

import { find, make, setUsable } from "../dom";
import { exercisesOf, type Folder } from "../folder";
import type { Exercise } from "../protocol";
import type { Work } from "../shelf";
import { isFinished, type Store } from "../state";

function chapterOf({ id }: Exercise): number {
  return Number.parseInt(id, 10);
}

export function drawLists(store: Store, folder: Folder): void {
  drawExercises(store, folder.contents.exercises);
  drawPrograms(store, folder);
}

function drawExercises(store: Store, exercises: Exercise[]): void {
  store.watch(
    ({ exercise, progress }) => [exercise, JSON.stringify(progress)],
    (open) => {
      const { finished, chapters } = store.state.progress;
      const option = ({ id, summary }: Exercise): HTMLElement =>
        make(
          "option",
          { value: id },
          `${id}${finished.includes(id) ? " ✓ done ·" : ""} ${summary}`,
        );
      const group = (label: string, at: number): HTMLElement =>
        make(
          "optgroup",
          { label },
          ...exercises.filter((it) => chapterOf(it) === at + 1).map(option),
        );
      const list = find<HTMLSelectElement>("exercise");
      list.replaceChildren(...chapters.map(group));
      list.value = open.id;
      find("progress").textContent = chapters[chapterOf(open) - 1] ?? "";
    },
  );
  store.watch(
    (state) => [state.exercise, isFinished(state)],
    (exercise, isFinished) => {
      find("check").hidden = !exercise.hasCheck;
      find("done").hidden = exercise.hasCheck;
      find("done").ariaPressed = String(isFinished);
      find("next").classList.toggle("is-due", isFinished);
      setUsable(find("next"), exercise !== exercises.at(-1));
    },
  );
}

function drawPrograms(store: Store, folder: Folder): void {
  const whose = { yours: "Yours", blank: "Yours", worked: "Worked", link: "From a link" };
  const option = (work: Work): HTMLElement => {
    const kind = folder.kindOf(work);
    const label = kind === "yours" && exercisesOf(work).length === 0 ? "Other" : whose[kind];
    return make("option", { value: work.file }, `${label}: ${work.file}`);
  };
  store.watch(
    ({ exercise, work, others }) => [
      exercise.id,
      work.file,
      folder.kindOf(work),
      exercisesOf(work).join(),
      others,
    ],
    (exercise, open, kind) => {
      const listed = folder.listedFor(exercise);
      // What has been typed in the open file may have made it another exercise's.
      if (listed.every(({ file }) => file !== open)) listed.push(store.state.work);
      const list = find<HTMLSelectElement>("program");
      list.replaceChildren(...listed.map(option));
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
