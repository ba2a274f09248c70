// An exercise's hints, one at a time, and its worked answer once the student's own is done.

import { worked_answer } from "../../generated/core.js";
import { find, make, prose } from "../dom";
import { isFinished, type Store } from "../state";

/** Joins the lines of each paragraph of comment, so that it can be filled to the pane's width. */
function unfilled(text: string): string {
  return text.replace(/(?<=^;; \S.{78,})\n;; (?=\S)/gm, " ");
}

export function drawHelp(store: Store): void {
  const [more, show] = [find("more-hints"), find("show-answer")];
  more.onclick = () => store.update({ hintsShown: store.state.hintsShown + 1 });
  store.watch(
    ({ exercise, hintsShown }) => [exercise.hints, hintsShown],
    (hints, shown) => {
      const items = hints.slice(0, shown).map((hint) => make("li", {}, ...prose(hint)));
      find("hints").replaceChildren(...items);
      more.textContent = shown === 0 ? "Show a hint" : "Show another hint";
      // A button that goes would take the focus with it.
      if (shown >= hints.length && document.activeElement === more) find("help").focus();
      more.hidden = shown >= hints.length;
    },
  );

  const showAnswer = (): void => {
    store.update({ isAnswerShown: true, tab: "help" });
    find("help").focus({ preventScroll: true });
    find("answer").scrollIntoView({ block: "nearest" });
  };
  show.onclick = showAnswer;
  find("compare").onclick = showAnswer;
  store.watch(
    (state) => [state.exercise, isFinished(state), state.isAnswerShown],
    ({ id, hasCheck }, isFinished, isAskedFor) => {
      const isShown = isFinished && isAskedFor;
      const when = hasCheck ? "is correct" : "has been written, and you have pressed Done";
      find("answer-withheld").textContent = isFinished
        ? ""
        : `The worked answer is shown once your own ${when}.`;
      show.hidden = !isFinished || isShown;
      find("answer").textContent = isShown ? unfilled(worked_answer(id) ?? "") : "";
    },
  );
}
