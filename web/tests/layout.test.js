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
