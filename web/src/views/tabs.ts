// Which view is shown. The arrow keys move along the tabs.

import { find } from "../dom";
import { hasBoards, type State, type Store, type Tab } from "../state";

const ALL: Tab[] = ["solutions", "search", "verdict", "steps", "help", "pause"];

function isOffered(tab: Tab, state: State): boolean {
  if (tab === "pause") return state.pause !== null;
  if (tab === "verdict") return state.exercise.hasCheck;
  return tab === "steps" || tab === "help" || hasBoards(state);
}

export function drawTabs(store: Store, show: (tab: Tab) => void): void {
  for (const tab of ALL) {
    const header = find(`${tab}-tab`);
    header.onclick = () => show(tab);
    store.watch(
      (state) => [isOffered(tab, state), state.tab === tab],
      (isOffered, isShown) => {
        header.hidden = !isOffered;
        header.ariaSelected = String(isShown);
        header.tabIndex = isShown ? 0 : -1;
        find(tab).hidden = !isShown;
        if (isShown) find("view").dataset.tab = tab;
      },
    );
  }

  find("tabs").onkeydown = ({ key }) => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const offered = ALL.filter((tab) => isOffered(tab, store.state));
    const tab = way && offered.at((offered.indexOf(store.state.tab) + way) % offered.length);
    if (!tab) return;
    show(tab);
    find(`${tab}-tab`).focus();
  };
}
