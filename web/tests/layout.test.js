import assert from "node:assert/strict";
import { ROWS_ONLY, scenario } from "./driver.js";

/** All of it is in the window, and nothing around it has to be scrolled. */
const isInSight = (tab, selector) =>
  tab.page.$eval(selector, (element) => {
    const { top, bottom, height } = element.getBoundingClientRect();
    const around = element.closest("[role=tabpanel], #repl-scroller").getBoundingClientRect();
    return (
      height > 0 &&
      top >= Math.max(around.top, 0) - 1 &&
      bottom <= Math.min(around.bottom, innerHeight) + 1
    );
  });

for (const height of [720, 600]) {
  scenario(
    `at 1280 by ${height}, the board, its controls and the verdict are in sight`,
    async (tab) => {
      assert.ok(await isInSight(tab, "#solutions-pager"));
      await tab.run(ROWS_ONLY);
      await tab.view("Search");
      for (const part of ["#search-summary", "#search-board", "#play"])
        assert.ok(await isInSight(tab, part), part);
      await tab.press("Enlarge");
      await tab.press("Check");
      for (const part of ["#verdict-summary", "#verdict-board"])
        assert.ok(await isInSight(tab, part), part);
      assert.equal(await tab.page.evaluate(() => document.documentElement.scrollHeight), height);
      assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), 1280);
    },
    { viewport: { width: 1280, height } },
  );
}

scenario(
  "on a phone, a result comes into view",
  async (tab) => {
    await tab.run(ROWS_ONLY.replace("(not", "(and (< k 3) (not").concat(")"));
    assert.ok(await isInSight(tab, "#solutions-summary"));
    await tab.write(ROWS_ONLY);
    await tab.press("Check");
    assert.ok(await isInSight(tab, "#verdict-summary"));
  },
  { viewport: { width: 360, height: 640 }, hasTouch: true },
);

scenario("a tall picture fits its pane, and can be zoomed", async (tab) => {
  await tab.enter("(draw-pairs '((((((((((((1)))))))))))))");
  const height = (selector) =>
    tab.page.$eval(selector, (it) => it.decode().then(() => it.clientHeight));
  const fitted = await height("#transcript img");
  assert.ok(fitted <= (await tab.page.$eval("#repl-scroller", (it) => it.clientHeight)));
  await tab.page.click("#transcript img");
  const whole = await height("#zoomed img");
  await tab.press("Zoom in");
  assert.ok(fitted < whole && whole < (await height("#zoomed img")));
});

scenario(
  "Search shows what safe? gave, however long the call is",
  async (tab) => {
    await tab.view("Search");
    await tab.page.fill("#search-pager input", "15720");
    assert.match(await tab.text(".exchange :last-child"), /^ gave #f/);
    assert.ok(await tab.isOnScreen(".exchange :last-child"));
    const isWhole = (it) => it.scrollWidth <= it.clientWidth && it.scrollHeight <= it.clientHeight;
    assert.ok(await tab.page.$eval(".exchange", isWhole));
    assert.match(await tab.text(".exchange :first-child"), /^\(safe\? 8 [^…]*\)$/);
  },
  { viewport: { width: 1280, height: 720 } },
);

scenario(
  "no line of a machine's trace wraps",
  async (tab) => {
    await tab.choose("exercise", "5.5");
    await tab.press("Run");
    const machine = "fibonacci-machine";
    await tab.enter(`(trace-machine ${machine}) (run-with-n ${machine} 2)`);
    const [lines, rows] = await tab.page.$eval("#transcript .printed", (it) => [
      it.textContent.trimEnd().split("\n").length,
      Math.round(it.clientHeight / Number.parseFloat(getComputedStyle(it).lineHeight)),
    ]);
    assert.ok(lines > 20);
    assert.equal(rows, lines);
  },
  { viewport: { width: 1280, height: 720 } },
);

scenario(
  "on a phone, the name, the status, every tab and every Undo are whole",
  async (tab) => {
    assert.ok((await tab.page.$eval("#program", (it) => it.clientWidth)) > 300);
    await tab.choose("program", "ex2.42.scm");
    for (const text of ["; one", "; two", "; three"]) {
      await tab.write(text);
      await tab.press("Reset");
    }
    assert.ok(await tab.isOnScreen(".notice button"));
    for (let left = 3; left > 0; left--) await tab.page.click(".notice button:last-child");
    await tab.run("(define (f) (breakpoint)) (f) (read)");
    await tab.page.locator("#tabs").scrollIntoViewIfNeeded();
    assert.ok(await tab.isOnScreen("#tabs button:not([hidden])"));
    await tab.press("Continue");
    assert.ok(await tab.isOnScreen("#status"));
  },
  { viewport: { width: 390, height: 844 }, hasTouch: true },
);
