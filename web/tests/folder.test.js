// The student's work is one folder, and the ticks are what `sicp-run mark` gives for it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { strToU8, unzipSync, zipSync } from "fflate";
import { filesIn, marked, zipOf } from "./command.js";
import { inAnotherProfile, LAST, RIGHT, ROWS_ONLY, scenario } from "./driver.js";

const REVERSE = "(define (reverse l) (fold cons '() l))";
const HELPER = "(define (end s) (if (null? (cdr s)) s (end (cdr s))))";
const LOADER = '(load "helpers.scm") (define (last-pair s) (end s))';

const chosen = (tab) => tab.page.inputValue("#program");

scenario("typing over a worked program makes a copy, which is handed in", async (tab) => {
  await tab.page.focus("#editor .cm-content");
  await tab.page.keyboard.type(";ab");
  assert.match(await tab.program(), /^;ab;/);
  assert.match(await tab.text("#notices"), /your own copy, ex2.42-my-queens.scm/);
  await tab.write(RIGHT);
  assert.deepEqual(marked(await tab.zip()), ["2.42"]);
  tab.answer = "ex2.42.scm";
  await tab.press("Rename");
  assert.deepEqual(filesIn(await tab.zip()), { "ex2.42.scm": RIGHT });
  await tab.choose("program", "queens.scm");
  assert.equal(await tab.text("#solutions-summary"), "92 solutions");
});

scenario(
  "a link that is only looked at is not the student's, and displaces nothing",
  async (tab, open) => {
    const worked = await tab.link();
    await tab.choose("exercise", "2.17");
    await tab.write(LAST);
    const answer = await tab.link();
    await tab.press("Reset");

    const reader = await open(answer);
    await reader.press("Check");
    assert.match(await reader.text("#verdict-summary"), /^Correct.*not among your answers/);
    await reader.press("Download all");
    assert.match(await reader.text("#notices"), /no work of yours/);
    await reader.press("Run");
    assert.doesNotMatch(await reader.text("#notices"), /has not been run/);
    await reader.write("; mine");
    assert.doesNotMatch(await reader.text("#notices"), /no work of yours/);

    const other = await open(worked);
    await other.press("Go to yours");
    assert.match(await other.program(), /<\?\?>/);
  },
);

scenario(
  "a task from a link counts once it is done, and is reset to the teacher's text",
  async (tab, open) => {
    await tab.choose("exercise", "2.17");
    await tab.write("; the task");
    const link = await tab.link();
    await tab.press("Reset");

    const student = await open(link);
    await student.write(LAST);
    await student.press("Check");
    assert.deepEqual(await student.ticked(), ["2.17"]);
    const again = await open(link);
    assert.equal(await again.program(), LAST);
    await again.press("Reset");
    assert.equal(await again.program(), "; the task");
  },
);

scenario("a teacher who shares a changed worked program is warned", async (tab) => {
  const isWarned = async () => {
    await tab.link();
    return (await tab.page.getAttribute("#worked-link", "hidden")) === null;
  };
  await tab.write((await tab.program()).replace("(abs", "(+"));
  assert.ok(await isWarned());
  await tab.choose("program", "ex2.42.scm");
  assert.ok(!(await isWarned()));
});

scenario(
  "a file of any name comes back from the zip, with its tick, however it was zipped",
  async (tab) => {
    await tab.open("ex2.18.txt", Buffer.from(REVERSE));
    await tab.press("Check");
    const zip = await tab.zip();
    const again = Object.entries(unzipSync(zip)).map(([name, bytes]) => [`work/${name}`, bytes]);
    const rezipped = zipSync({ ...Object.fromEntries(again), "__MACOSX/._work": strToU8("x") });
    for (const bytes of [zip, Buffer.from(rezipped)]) {
      const other = await inAnotherProfile();
      await other.open("work.zip", bytes);
      assert.match(await other.text("#notices"), /Opened ex2.18.txt, which is for exercise 2.18/);
      assert.deepEqual(await other.ticked(), ["2.18"]);
      await other.page.close();
    }
  },
);

scenario("a zip beside other work keeps its names, and makes no duplicates", async (tab) => {
  await tab.open("old.zip", zipOf({ "helpers.scm": "; older", "ex2.17.scm": "; first try" }));
  const newer = { "helpers.scm": HELPER, "ex2.17.scm": LOADER };
  await tab.open("new.zip", zipOf({ "scan.pdf": "%PDF-1.4", ...newer }));
  assert.match(
    await tab.text("#notices"),
    /Cannot open scan.pdf.*kept as helpers-old.scm.*Opened 2 files/,
  );
  await tab.open("new.zip", zipOf(newer));
  await tab.choose("exercise", "1.3");
  await tab.choose("exercise", "2.17");
  assert.equal(await chosen(tab), "ex2.17.scm");
  const old = { "helpers-old.scm": "; older", "ex2.17-old.scm": "; first try" };
  assert.deepEqual(filesIn(await tab.zip()), { ...newer, ...old });
  assert.deepEqual(await tab.ticked(), ["2.17"]);
});

scenario("a tick goes with a helper that its answer loads, and comes back with it", async (tab) => {
  await tab.open("helpers.scm", Buffer.from(HELPER));
  await tab.open("ex2.17.scm", Buffer.from(LOADER));
  await tab.press("Check");
  await tab.choose("program", "helpers.scm");
  assert.deepEqual(await tab.ticked(), ["2.17"]);
  await tab.press("Remove");
  assert.deepEqual(await tab.ticked(), []);
  await tab.press("Undo");
  assert.deepEqual(await tab.ticked(), ["2.17"]);
});

scenario("an answer may load an earlier one, and is told when it should", async (tab) => {
  await tab.choose("exercise", "2.40");
  await tab.write(
    "(define (unique-pairs n) (flatmap (lambda (i) (map (lambda (j) (list i j)) (iota (- i 1) 1))) (iota n 1)))",
  );
  await tab.choose("exercise", "2.41");
  const triples = `(define (triples-with-sum n s)
    (filter (lambda (t) (= (apply + t) s))
            (flatmap (lambda (i) (map (lambda (p) (cons i p)) (unique-pairs (- i 1)))) (iota n 1))))`;
  await tab.write(triples);
  await tab.press("Check");
  assert.match(await tab.text("#verdict-summary"), /\(load "ex2.40.scm"\)/);
  await tab.write(`(load "ex2.40.scm") ${triples}`);
  await tab.press("Check");
  assert.match(await tab.text("#verdict-summary"), /^Correct/);
  await tab.enter(",load queens-sums.scm");
  assert.equal(await tab.enter('(load "section-4.1.scm") (interpret (length (queens 6)))'), "4");
});

scenario(
  "Rename loses nothing while storage is full, and a phone shows why",
  async (tab) => {
    await tab.choose("exercise", "1.3");
    await tab.write("; precious");
    await tab.fillStorage();
    tab.answer = "another-name.scm";
    await tab.press("Rename");
    await tab.page.locator("#repl").scrollIntoViewIfNeeded();
    assert.ok(await tab.isOnScreen(".notice"));
    assert.match(await tab.text("#notices"), /was not renamed/);
    await tab.reload();
    assert.equal(await tab.program(), "; precious");
  },
  { viewport: { width: 390, height: 700 } },
);

scenario("what was stored in versions 2 and 3 opens whole", async (tab) => {
  const storage = JSON.parse(
    readFileSync(new URL("versions-2-and-3.json", import.meta.url), "utf8"),
  );
  await tab.page.evaluate((records) => Object.assign(localStorage, records), storage);
  await tab.reload();
  assert.deepEqual(await tab.ticked(), ["2.18"]);
  assert.deepEqual(Object.keys(filesIn(await tab.zip())), ["ex2.18.scm", "queens.scm"]);
  await tab.choose("exercise", "2.17");
  assert.deepEqual(await tab.texts("#program option"), [
    "From a link: ex2.17.scm",
    "Other: queens.scm",
  ]);
});

const TEXTS = [LAST, REVERSE, RIGHT, ROWS_ONLY, LOADER, "(define (last-pair s) s)", "(oops"];
const FILES = [
  ["helpers.scm", HELPER],
  ["helpers.scm", "; nothing"],
  ["ex2.17.scm", LOADER],
  ["ex2.18.txt", REVERSE],
  ["notes.scm", `;; Exercise 2.17\n${LAST}\n;; Exercise 2.18\n${REVERSE}`],
];
const ACTIONS = [
  ...TEXTS.map((text) => ["write", text]),
  ...FILES.map(([name, text]) => ["open", name, Buffer.from(text)]),
  ...["2.17", "2.18", "2.42"].map((id) => ["choose", "exercise", id]),
  ...["Check", "Check", "Check", "Check", "discard"].map((name) => ["press", name]),
  ...["ex2.17.scm", "mine.scm"].map((name) => ["rename", name]),
];

scenario(
  "after any actions, the ticks are mark's points, and the zip is the folder",
  async (tab) => {
    let points = 0;
    const sequences = fc.array(fc.constantFrom(...ACTIONS), { minLength: 9, maxLength: 9 });
    await tab.write("; begun");
    for (const actions of fc.sample(sequences, { seed: 34, numRuns: 10 })) {
      for (const [action, ...given] of actions) {
        if (given[0] === "discard") await tab.press(await tab.text("#reset"));
        else await tab[action](...given);
      }
      const before = await tab.ticked();
      await tab.open("keep.scm", Buffer.from("; so that there is a zip"));
      const zip = await tab.zip();
      const wanted = marked(zip);
      assert.deepEqual(
        before.filter((id) => !wanted.includes(id)),
        [],
        JSON.stringify(filesIn(zip)),
      );
      assert.deepEqual(await tab.ticked(), wanted, JSON.stringify(filesIn(zip)));
      points += wanted.length;

      const other = await inAnotherProfile();
      await other.open("work.zip", zip);
      assert.deepEqual(await other.ticked(), wanted);
      assert.deepEqual(filesIn(await other.zip()), filesIn(zip));
      await other.page.close();
    }
    assert.ok(points > 5, `only ${points} points were earned`);
  },
);
