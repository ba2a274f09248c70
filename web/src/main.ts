// Starts the page.

import { compileCore, startCore } from "./core";
import { find } from "./dom";
import { Workbench } from "./workbench";

/** The page follows the system's choice until this button is pressed. */
function offerThemes(): void {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const choose = (isDark: boolean): void => {
    root.dataset.theme = isDark ? "dark" : "light";
    find("theme").textContent = isDark ? "Light" : "Dark";
  };
  choose(system.matches);
  system.onchange = () => choose(system.matches);
  find("theme").onclick = () => choose(root.dataset.theme !== "dark");
}

function offerLargerRepl(): void {
  find("enlarge").onclick = () => {
    find("enlarge").ariaPressed = String(document.body.classList.toggle("has-large-repl"));
  };
}

async function main(): Promise<void> {
  offerThemes();
  offerLargerRepl();
  const module = await compileCore(find("core").textContent ?? "");
  // Not sooner: in a file that has only begun to load, Chromium may give storage that keeps nothing.
  await new Workbench(module, await startCore(module)).start();
}

main().catch((error: unknown) => {
  find("notices").textContent = `The playground could not start in this browser (${error}).`;
});
