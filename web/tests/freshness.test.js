// Nothing that is out of date is shown as true.

import assert from "node:assert/strict";
import fc from "fast-check";
import { inAnotherProfile, mainScenario, RIGHT, ROWS_ONLY, scenario } from "./driver.js";

const ANY = "(define (safe? k board) #t)";

async function own(tab, text) {
  await tab.choose("program", "ex2.42.scm");
  await tab.choose("size", "4");
  await tab.run(text);
}

mainScenario("a verdict and its tick are for the text that earned them", async (tab) => {
  assert.equal(await tab.text("#solutions-summary"), "92 solutions");
  await own(tab, RIGHT);
  await tab.press("Check");
  assert.match(await tab.text("#progress"), /: 1 of/);
  await tab.write(ROWS_ONLY);
  assert.match(await tab.text("#stale"), /earlier text. Press Check/);
  assert.match(await tab.text("#progress"), /: 0 of/);
  await tab.write(RIGHT);
  assert.equal(await tab.text("#stale"), "");
  assert.match(await tab.text("#progress"), /: 1 of/);
});

mainScenario(
  "Solutions and Search are of one program, which is marked if it is old",
  async (tab) => {
    await own(tab, RIGHT);
    await tab.write(ROWS_ONLY);
    await tab.view("Search");
    assert.equal(await tab.text("#search-pager .place"), "1 of 60");
    assert.match(await tab.text("#stale"), /earlier text. Press Run/);
    await tab.view("Solutions");
    assert.equal(await tab.text("#solutions-summary"), "2 solutions");
    assert.match(await tab.text("#stale"), /earlier text/);
  },
);

mainScenario("the boards follow whatever the REPL changes", async (tab) => {
  await own(tab, `${RIGHT}(define (loosen!) (set! safe? (lambda (k board) #t)))`);
  for (const [entry, boards] of [
    ["(set! safe? (lambda (k board) #f))", /^0 boards/],
    [",reload", /^2 solutions/],
    ["(loosen!)", /^256 boards/],
    [",load queens.scm", /^2 solutions/],
  ]) {
    await tab.enter(entry);
    assert.match(await tab.text("#solutions-summary"), boards, entry);
  }
  await tab.press("Next");
  await tab.enter("(length (queens 5))");
  assert.equal(await tab.text("#solutions-pager .place"), "2 of 2");
});

scenario("a search that does not end says how far it got, and why", async (tab) => {
  await tab.view("Search");
  await own(
    tab,
    `${RIGHT}(define right? safe?) (define (safe? k b) (if (= k 3) (car 0) (right? k b)))`,
  );
  assert.match(
    await tab.text("#search-ending"),
    /stopped after 20 candidates, the last in column 2.*`?car/,
  );
  assert.equal(await tab.text("#next-difference"), "Next difference");
  await tab.run(RIGHT);
  await tab.choose("size", "9");
  assert.match(await tab.text("#search-ending"), /goes on.*20,000 candidates/);
  assert.equal(await tab.text("#next-difference"), "Next difference");
});

mainScenario(
  "the REPL knows the open program and exercise, and Steps changes nothing",
  async (tab) => {
    await tab.choose("exercise", "2.18");
    await tab.write("(define (reverse l) 'mine)");
    await tab.enter("(define x 5) (reverse '(1 2))");
    assert.match(await tab.text("#transcript .reminder"), /ex2.18.scm has not been run/);
    await tab.view("Steps");
    await tab.page.fill("#expression", "(reverse x)");
    await tab.press("Rewrite");
    await tab.press("Next");
    await tab.press("Next");
    assert.match(await tab.text("#steps-scroller"), /'mine.*Applied: reverse 1/s);
    assert.equal(await tab.enter("(list x (reverse '(1 2)))"), "(5 (2 1))");
    await tab.press("Run");
    assert.match(await tab.text("#stale"), /earlier environment/);
    assert.match(await tab.enter(",check"), /wrong\n\(reverse /);
  },
);

scenario("a failing last line leaves the boards, and what safe? prints is shown", async (tab) => {
  await own(tab, `${RIGHT}(car 0)`);
  assert.match(await tab.text("#solutions-summary"), /car.*needs a pair.*2 solutions/);
  await tab.press("Clear");
  await tab.run(
    `${RIGHT}(define right? safe?) (define (safe? k b) (display b) (newline) (right? k b))`,
  );
  assert.equal((await tab.text("#transcript .printed")).split("\n").length, 61);
  await tab.choose("size", "8");
  assert.match(await tab.text("#transcript"), /^.{0,4000}No more is shown of what is printed/s);
});

scenario("every view numbers the columns as the program does", async (tab) => {
  const firstQueenFirst = `(define empty-board '())
    (define (adjoin-position row k board) (append board (list row)))
    (define (safe? k board) (= (last board) (if (= k 1) 2 1)))`;
  await own(tab, firstQueenFirst);
  const wanted = /queens at row 2, column 1; row 1, column 2; row 1, column 3; row 1, column 4/;
  assert.match(await tab.board("solutions"), wanted);
  await tab.view("Search");
  await tab.page.fill("#search-pager input", "13");
  assert.match(await tab.board("search"), wanted);
});

const TEXTS = [RIGHT, ROWS_ONLY, `${RIGHT}${ANY}`, `${RIGHT}(car 0)`, "(define (safe? k"];
const ENTRIES = [ANY, "(set! safe? (lambda (k b) (< k 3)))", "(+ 1 2)", "(define x 1)"];
const ACTIONS = [
  ...TEXTS.map((text) => ["write", text]),
  ...ENTRIES.map((entry) => ["enter", entry]),
  ...["Run", "Run", "Run", "Check", "Check"].map((name) => ["press", name]),
  ...["Solutions", "Search", "Verdict"].map((name) => ["view", name]),
  ...["4", "5"].map((size) => ["choose", "size", size]),
];

const inSight = (tab) =>
  tab.page.evaluate(() => {
    const { tab } = document.getElementById("view").dataset;
    const text = document.getElementById(tab).textContent.replace(/\s+/g, " ");
    const isResult = /\d+ (solution|board)|candidate|Correct|Wrong|Error/.test(text);
    const isCurrent = isResult && document.getElementById("stale").textContent === "";
    return { tab, text, isCurrent, size: document.getElementById("size").value };
  });

scenario("after any actions, what is shown as current is what a fresh run gives", async (tab) => {
  const fresh = await inAnotherProfile();
  let compared = 0;
  await own(fresh, RIGHT);
  for (const actions of fc.sample(
    fc.array(fc.constantFrom(...ACTIONS), { minLength: 25, maxLength: 25 }),
    { seed: 24, numRuns: 3 },
  )) {
    await own(tab, RIGHT);
    let [text, entries] = [RIGHT, []];
    for (const [action, ...given] of actions) {
      if (action === "choose" && !(await tab.page.isVisible("#size"))) continue;
      await tab[action](...given);
      if (action === "write") text = given[0];
      if (action === "enter") entries.push(given[0]);
      if (given[0] === "Run") entries = [];
      const shown = await inSight(tab);
      if (/: 1 of/.test(await tab.text("#progress"))) assert.ok([RIGHT, TEXTS[3]].includes(text));
      if (!shown.isCurrent) continue;

      await fresh.view("Solutions");
      await fresh.choose("size", shown.size);
      await fresh.run(text);
      for (const entry of entries) await fresh.enter(entry);
      if (shown.tab === "verdict") await fresh.press("Check");
      else await fresh.view(shown.tab === "search" ? "Search" : "Solutions");
      assert.equal(shown.text, (await inSight(fresh)).text, JSON.stringify(actions));
      compared++;
    }
  }
  assert.ok(compared > 20, `only ${compared} were compared`);
});

scenario(
  "Steps shows an error in the text, and steps no other definition in its place",
  async (tab) => {
    await tab.choose("exercise", "1.3");
    await tab.view("Steps");
    await tab.page.fill("#expression", "(gcd 4 6)");
    for (const broken of ["(define (gcd a b) (if))", "(define gcd (car 0))"]) {
      for (const isRun of [false, true]) {
        await (isRun ? tab.run(broken) : tab.write(broken));
        await tab.press("Rewrite");
        assert.deepEqual(await tab.texts("#steps-lines li"), []);
        assert.match(await tab.text("#steps-ending"), /ex1.3.scm, line 1/);
      }
    }
    await tab.write("(define (gcd a b) (car a)) (gcd 4 6) (define guess <??>)");
    await tab.press("Rewrite");
    assert.match(await tab.text("#steps-warning"), /has an error.*needs a pair/);
    assert.match(await tab.text("#steps-lines"), /gcd 4 6/);
  },
);

const ROOKS = "rules/rooks.scm";
const CAUSES = [
  ...[ANY, "(+ 1 2)", `,load ${ROOKS}`, ",restart", ",restart ex2.42.scm", ",reload"],
  ...[",load ex2.42.scm", '(load "ex2.42.scm")', "Run"],
];

scenario("after any entries, the label names where the boards' rule comes from", async (tab) => {
  const seen = new Set();
  await own(tab, '(load "board.scm") (load "safe.scm")');
  const entries = fc.sample(fc.constantFrom(...CAUSES), { seed: 44, numRuns: 60 });
  for (const entry of [`,load ${ROOKS}`, ",restart", ...entries]) {
    await (entry === "Run" ? tab.press(entry) : tab.enter(entry));
    const [count, label] = [
      /^\d+ [a-z]+/.exec(await tab.text("#solutions-summary"))?.[0],
      await tab.text("#altered"),
    ];
    const wanted = {
      "2 solutions": "",
      "24 boards": `With ${ROOKS}.`,
      "256 boards": "With what you have changed at the REPL.",
    };
    assert.equal(label, wanted[count], `${await tab.text("#solutions")}, after ${entry}`);
    seen.add(count);
  }
  assert.equal(seen.size, 3);
});
