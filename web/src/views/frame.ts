// What is around the views: the status, the layout, and the marks on results that are out of date.

import { counted, find, setUsable } from "../dom";
import {
  additions,
  hasBoards,
  isFinished,
  isHeld,
  isPresent,
  isRunOutdated,
  ofThisEnvironment,
  type State,
  type Store,
} from "../state";

function status(state: State): string {
  const waiting = state.typedAhead.length;
  const queue = waiting > 0 ? ` Then ${counted(waiting, "line")} of yours.` : "";
  if (state.activity) return `${state.activity}…${queue}`;
  if (state.isLacking) return "Stopped before your definitions were made again";
  if (state.isMidDatum) return "Waiting for the rest of an expression in the REPL";
  if (state.isWaiting) return "Waiting for input in the REPL";
  if (state.pause) return "Paused";
  if (!state.run) return "Not run yet";
  return isPresent(state.run.edition, state) ? "" : "Changed since it was run";
}

function mood({ activity, isWaiting, pause }: State): string {
  return activity ? "busy" : isWaiting ? "waiting" : pause ? "paused" : "idle";
}

/** Why the result in sight is not that of the present program, if it is not. */
function staleness(state: State): string {
  const { tab } = state;
  if (tab === "help") return "";
  if (tab === "pause") {
    return isRunOutdated(state)
      ? "You have edited the program. This run goes on with the earlier text."
      : "";
  }
  const isBoards = tab === "solutions" || tab === "search";
  const result = isBoards ? ofThisEnvironment<unknown>(state[tab], state) : state[tab];
  const again = `Press ${isBoards ? "Run" : tab === "steps" ? "Rewrite" : "Check"} for the present one.`;
  if (result && !isPresent(result.edition, state)) return `This is for an earlier text. ${again}`;
  const isOutdated = tab === "steps" && result && result.generation !== state.generation;
  return isOutdated ? `This is for an earlier environment. ${again}` : "";
}

/** Whether the result in sight takes account of what has been changed at the REPL, if anything has. */
function alteration(state: State): string {
  const { tab } = state;
  const added = additions(state).map((file) => file ?? "what you have changed at the REPL");
  if (added.length === 0) return "";
  if (tab === "verdict") {
    return state.verdict ? "Check judges your files, and not your changes at the REPL." : "";
  }
  const isBoards = tab === "solutions" || tab === "search";
  const areShown = isBoards && ofThisEnvironment<unknown>(state[tab], state);
  return areShown ? `With ${added.join(", and ")}.` : "";
}

export function drawFrame(store: Store): void {
  const { body } = document;
  store.watch(
    (state) => [status(state), mood(state), state.activity !== null || isHeld(state)],
    (text, mood, canStop) => {
      find("status").textContent = text;
      body.dataset.state = mood;
      setUsable(find("stop"), canStop);
    },
  );
  store.watch(
    ({ isLacking, activity }) => [isLacking && activity === null],
    (canRestore) => {
      find("restore").hidden = !canRestore;
    },
  );
  store.watch(
    (state) => {
      const hasAnswer = state.tab === "help" && state.isAnswerShown && isFinished(state);
      return [hasBoards(state) || state.pause !== null || hasAnswer, state.isReplLarge];
    },
    (hasTallView, isReplLarge) => {
      body.classList.toggle("has-tall-view", hasTallView);
      body.classList.toggle("has-large-repl", isReplLarge);
      find("enlarge").ariaPressed = String(isReplLarge);
    },
  );
  store.watch(
    (state) => [staleness(state)],
    (why) => {
      find("stale").textContent = why;
      find("view").classList.toggle("is-stale", why !== "");
    },
  );

  store.watch(
    (state) => [alteration(state)],
    (text) => find("altered").replaceChildren(text),
  );

  // Where the panes are in one column, what a press of a button has brought may be out of sight.
  store.watch(
    ({ run, verdict, pause }) => [run, verdict, pause?.calls[0]?.text],
    () => {
      const { state } = store;
      if (state.activity === "Starting" || !(state.run || state.verdict || state.pause)) return;
      const isInView = state.tab === "verdict" ? state.verdict : hasBoards(state) || state.pause;
      // After the other views have been drawn.
      queueMicrotask(() => find(isInView ? "view" : "repl").scrollIntoView({ block: "nearest" }));
    },
  );
}
