// The page has the course that `study` has.

import assert from "node:assert/strict";
import { filesIn, marked, run, unpacked, workedAnswer, zipOf } from "./command.js";
import { inAnotherProfile, LAST, mainScenario, RIGHT, scenario } from "./driver.js";

const isShown = (tab, id) =>
  tab.page.evaluate((id) => document.getElementById(id).offsetParent !== null, id);

mainScenario("hints come one at a time, and the worked answer only after passing", async (tab) => {
  await tab.choose("exercise", "2.17");
  await tab.view("Hints");
  assert.deepEqual(await tab.texts("#hints li"), []);
  await tab.press("Show a hint");
  const [hint, ...others] = await tab.texts("#hints li");
  const inWords = (text) => text.replace(/[`;]/g, "").replace(/\s+/g, " ");
  assert.ok(inWords(run({}, ["hint", "2.17"]).printed).includes(inWords(hint)));
  assert.deepEqual(others, []);
  assert.ok(!(await isShown(tab, "show-answer")));

  await tab.write(LAST);
  await tab.press("Check");
  await tab.press("Compare with the worked answer");
  assert.ok(inWords(await tab.text("#answer")).endsWith(inWords(workedAnswer("2.17"))));
  await tab.write("(define (last-pair s) s)");
  assert.equal(await tab.text("#answer"), "");

  await tab.press("Next exercise");
  assert.equal(await tab.place(), "2.18 ex2.18.scm");
  assert.deepEqual(await tab.texts("#hints li"), []);
});

scenario("an exercise with no check has Done in the place of Check", async (tab) => {
  await tab.choose("exercise", "2.15");
  assert.deepEqual(
    [await isShown(tab, "check"), await isShown(tab, "verdict-tab")],
    [false, false],
  );
  await tab.press("Done");
  assert.match(await tab.text("#notices"), /Write your answer/);
  await tab.write("; She is right.");
  assert.ok(!(await isShown(tab, "show-answer")));
  await tab.press("Done");
  await tab.reload();
  assert.equal(await tab.text("#progress"), "Chapter 2: 1 of 97 done");
  await tab.press("Show the worked answer");
  assert.match(await tab.text("#answer"), /^;;; Exercise 2.15/);
  await tab.press("Done");
  assert.deepEqual(await tab.ticked(), []);
  await tab.choose("exercise", "1.1");
  assert.equal(await tab.text("#progress"), "Chapter 1: 0 of 46 done");
});

scenario("a stub speaks of Run, and not of the command", async (tab) => {
  for (const id of ["1.3", "2.42", "4.27", "5.7"]) {
    await tab.choose("exercise", id);
    await tab.choose("program", `ex${id}.scm`);
    assert.doesNotMatch(await tab.program(), /sicp-run|[Ll]oad (this|the) file/, id);
  }
  assert.match(await tab.program(), /press Run/);
});

scenario("4.4, 4.6 and 4.7 can be done in order, and mark gives their points", async (tab) => {
  const ids = ["4.4", "4.6", "4.7"];
  for (const id of ids) {
    await tab.choose("exercise", id);
    const loads = (await tab.program()).match(/^\(load.*$/gm).join("\n");
    await tab.press("Check");
    assert.doesNotMatch(await tab.text("#verdict-summary"), /^Correct/);
    await tab.run(`${loads}\n${workedAnswer(id)}`);
    assert.deepEqual(await tab.texts("#transcript .error"), []);
    await tab.press("Check");
    assert.match(await tab.text("#verdict-summary"), /^Correct/);
  }
  assert.equal(await tab.enter("(interpret (let* ((x 2) (y (* x 3))) y))"), "6");
  assert.deepEqual(await tab.ticked(), ids);
  assert.deepEqual(marked(await tab.zip(), ids), ids);
});

scenario(
  "the zip and a folder of study open in each other, with the same progress",
  async (tab) => {
    await tab.write(RIGHT);
    await tab.open("last-pair.scm", LAST);
    await tab.choose("exercise", "2.15");
    await tab.write("; She is right.");
    await tab.press("Done");
    await tab.choose("exercise", "2.41");
    await tab.write(`${await tab.program()}; begun`);
    const zip = await tab.zip();
    assert.equal(await tab.text("#progress"), "Chapter 2: 3 of 97 done");
    assert.ok("ex2.40.scm" in filesIn(zip), "the stub that 2.41 loads is missing");

    const prose = { "ex2.16.scm": "; It is hard." };
    const keys = "list\n2.16\ndone\nskip\nskip\n";
    const { printed, files } = run({ ...unpacked(zip), ...prose }, ["study"], keys);
    assert.match(printed, /^-+\nExercise 2.41.*?Chapter 2: 3 of 97 done/s);
    assert.match(
      printed,
      /Your file is last-pair.scm\n\nlast-pair.scm: correct\n.*\n\nChapter 2: 4 of 97 done/,
    );

    const other = await inAnotherProfile();
    await other.open("folder.zip", zipOf(files));
    assert.equal(await other.place(), "2.18 ex2.18.scm");
    assert.doesNotMatch(await other.program(), /sicp-run/);
    assert.deepEqual(await other.ticked(), ["2.15", "2.16", "2.17", "2.42"]);
    await other.page.close();
  },
);

scenario("another release's ticks are worked out again", async (tab) => {
  await tab.open("ex2.17.scm", LAST);
  await tab.page.evaluate(() => {
    const { earned } = JSON.parse(localStorage.getItem("sicp-run/ticks"));
    const wrong = { 2.18: { ...earned["2.17"], uses: ["ex2.17.scm"] } };
    const cache = { build: "another", isWhole: true, earned: wrong };
    localStorage.setItem("sicp-run/ticks", JSON.stringify(cache));
  });
  await tab.reload();
  assert.deepEqual(await tab.ticked(), ["2.17"]);
});
