import assert from "node:assert/strict";
import { mainScenario, RIGHT, ROWS_ONLY, scenario } from "./driver.js";

scenario("it opens on the queens, solved", async (tab) => {
  assert.equal(await tab.text("#solutions-summary"), "92 solutions");
  assert.match(
    await tab.board("solutions"),
    /size 8, with queens at row 1, column 1; row 5, column 2;/,
  );
  await tab.press("Next");
  assert.match(await tab.board("solutions"), /row 1, column 1; row 6, column 2;/);
  assert.equal(await tab.text("#solutions-pager .place"), "2 of 92");

  await tab.choose("size", "3");
  assert.match(await tab.text("#solutions-summary"), /^0 solutions/);
  await tab.choose("size", "6");
  const worked = await tab.texts("#program option");
  const found = [];
  for (const option of worked.filter((it) => it.startsWith("Worked"))) {
    await tab.choose("program", option.replace("Worked: ", ""));
    found.push(await tab.text("#solutions-summary h2"));
  }
  // After the five for queens come the rules of knights, of rooks, and of a larger torus.
  assert.deepEqual(found.slice(0, 7), [...Array(5).fill("4 solutions"), "0 boards", "720 boards"]);
  assert.equal(found.length, 8);
});

mainScenario("another safe? changes the boards, from the editor or the REPL", async (tab) => {
  await tab.choose("size", "4");
  await tab.run(ROWS_ONLY);
  assert.match(
    await tab.text("#solutions-summary"),
    /^24 boardsThe queens' rule gives 2. On 22 of them/,
  );
  assert.match(await tab.board("solutions"), /attacks the one at/);

  await tab.enter("(define (safe? k board) #t)");
  assert.match(await tab.text("#solutions-summary"), /^256 boards/);
  await tab.enter("(define (queens n) 7)");
  assert.match(await tab.text("#solutions-summary"), /gives 7, not a list of boards/);
});

mainScenario("a board that is a procedure is drawn from how it was built", async (tab) => {
  await tab.choose("size", "4");
  await tab.run(`${RIGHT}(define on-list safe?) (define (empty-board) '())
    (define (adjoin-position row k board) (lambda () (cons row (board))))
    (define (safe? k board) (on-list k (board)))`);
  assert.equal(await tab.text("#solutions-summary"), "2 solutions");
  assert.match(await tab.board("solutions"), /row 2, column 1; row 4, column 2/);
});

scenario("the search shows what the student's safe? did", async (tab) => {
  await tab.choose("size", "4");
  await tab.view("Search");
  assert.equal(await tab.text("#search-pager .place"), "1 of 60");
  assert.equal(await tab.text("#next-difference"), "No differences");

  await tab.run(ROWS_ONLY);
  await tab.page.click("#next-difference");
  assert.match(
    await tab.text("#search-summary"),
    /^Kept, unlike the queens' rule: same diagonal.*\(safe\? 2 '\(2 1\)\) gave #t/,
  );
  assert.equal(await tab.page.locator("#search-board :is(.attack, .focus.difference)").count(), 2);
  await tab.press("Back");
  assert.match(await tab.text("#search-summary"), /^Refused: same row as the queen in column 1/);

  await tab.choose("speed", "100");
  await tab.press("Play");
  await tab.shows("#search-pager .place", "164 of 164");
  await tab.shows("#play", "Play");

  await tab.enter("(define (safe? k board) (< k 2))");
  await tab.page.click("#next-difference");
  assert.match(
    await tab.text("#search-summary"),
    /^Refused, unlike the queens' rule: nothing attacks her/,
  );
});

scenario("a safe queen beside two that attack each other is no difference", async (tab) => {
  await tab.choose("size", "4");
  await tab.view("Search");
  await tab.run(ROWS_ONLY);
  // Rows 1, 2 and then 4.
  await tab.page.fill("#search-pager input", "24");
  assert.match(await tab.text("#search-summary"), /^Kept: nothing attacks her, but two earlier/);
});

scenario("Check gives the verdict, and the list shows what is done", async (tab) => {
  await tab.press("Check");
  assert.match(await tab.text("#verdict-summary"), /^Correct.*earns no point/);
  await tab.choose("program", "ex2.42.scm");
  await tab.press("Check");
  assert.match(await tab.text("#verdict-summary"), /^Incomplete/);

  await tab.write(ROWS_ONLY);
  await tab.press("Check");
  assert.match(await tab.text("#verdict-summary"), /^Wrongat size 2/);
  assert.match(await tab.board("verdict"), /size 2.*attacks/);
  assert.match(await tab.text("#progress"), /: 0 of/);

  await tab.write(RIGHT);
  await tab.press("Check");
  await tab.choose("exercise", "2.17");
  assert.match(await tab.program(), /\(define \(last-pair .*<\?\?>/s);
  await tab.write("(define (last-pair s) (if (null? (cdr s)) s (last-pair (cdr s))))");
  await tab.press("Check");
  assert.match(await tab.text("#verdict-summary"), /^Correct/);

  await tab.reload();
  const done = await tab.page.locator("#exercise option", { hasText: "✓" }).allTextContents();
  assert.deepEqual(
    done.map((text) => text.split(" ")[0]),
    ["2.17", "2.42"],
  );
});

scenario(
  "it fits a phone",
  async (tab) => {
    for (const view of ["Solutions", "Search", "Verdict", "Steps"]) {
      await tab.view(view);
      assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), 340);
    }
  },
  { viewport: { width: 340, height: 640 }, hasTouch: true, colorScheme: "dark" },
);
