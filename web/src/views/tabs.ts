// Which view is shown. The arrow keys move along the tabs.

import { find } from "../dom";

const ALL = ["solutions", "search", "verdict", "steps"] as const;
export type Tab = (typeof ALL)[number];

export class Tabs {
  current: Tab = "solutions";
  private offered: readonly Tab[] = ALL;

  constructor(private readonly chosen: (tab: Tab) => void) {
    for (const tab of ALL) find(`${tab}-tab`).onclick = () => this.choose(tab);
    find("tabs").onkeydown = ({ key }) => {
      const way = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const { offered, current } = this;
      const next = way && offered.at((offered.indexOf(current) + way) % offered.length);
      if (!next) return;
      this.choose(next);
      find(`${next}-tab`).focus();
    };
  }

  offerBoards(hasBoards: boolean): void {
    this.offered = hasBoards ? ALL : ["verdict", "steps"];
    const isStillOffered = this.offered.includes(this.current) && this.current !== "verdict";
    this.show(isStillOffered ? this.current : hasBoards ? "solutions" : "verdict");
  }

  show(shown: Tab): void {
    this.current = shown;
    find("view").dataset.tab = shown;
    for (const tab of ALL) {
      const header = find(`${tab}-tab`);
      header.hidden = !this.offered.includes(tab);
      header.ariaSelected = String(tab === shown);
      header.tabIndex = tab === shown ? 0 : -1;
      find(tab).hidden = tab !== shown;
    }
  }

  private choose(tab: Tab): void {
    this.show(tab);
    this.chosen(tab);
  }
}
