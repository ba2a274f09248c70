// A file is for the exercise that the command would take it for, whatever was on the screen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { filesIn, marked, unpacked, zipOf } from "./command.js";
import { inAnotherProfile, LAST, RIGHT, scenario } from "./driver.js";

const sample = (name) => JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8"));

async function withStored(tab, records) {
  await tab.page.evaluate((records) => {
    localStorage.clear();
    sessionStorage.clear();
    Object.assign(localStorage, records);
  }, records);
  await tab.reload();
}

scenario("a file that is opened goes to its own exercise, and the page says so", async (tab) => {
  await tab.open("last-pair.scm", LAST);
  assert.equal(await tab.place(), "2.17 last-pair.scm");
  await tab.open("my-queens.scm", RIGHT);
  assert.equal(await tab.place(), "2.42 my-queens.scm");
  assert.match(await tab.text("#notices"), /my-queens.scm, which is for exercise 2.42/);
  assert.deepEqual(await tab.ticked(), ["2.17", "2.42"]);
  assert.deepEqual(marked(await tab.zip()), ["2.17", "2.42"]);
});

scenario("a helper is for no exercise, so it takes no tick and is nobody's answer", async (tab) => {
  await tab.press("Go to yours");
  await tab.write(RIGHT);
  await tab.press("Check");
  await tab.open("helpers.scm", "(define (twice x) (* 2 x))");
  assert.deepEqual(await tab.ticked(), ["2.42"]);
  await tab.write("(define (thrice x) (* 3 x))");
  assert.deepEqual(await tab.ticked(), ["2.42"]);
  await tab.choose("program", "queens.scm");
  await tab.press("Go to yours");
  assert.equal(await tab.place(), "2.42 ex2.42.scm");
  await tab.choose("exercise", "1.3");
  assert.deepEqual(await tab.texts("#program option"), ["Yours: ex1.3.scm", "Other: helpers.scm"]);
});

scenario("Rename says when it changes the exercise, and wants a program's name", async (tab) => {
  await tab.choose("exercise", "2.17");
  await tab.write(LAST);
  await tab.rename("hw3-2");
  assert.equal(await tab.place(), "2.17 hw3-2.scm");
  assert.equal(await tab.text("#notices"), "");
  await tab.rename("ann.zip");
  assert.match(await tab.text("#notices"), /ann.zip cannot be a program's name/);
  await tab.rename("ex3.2");
  assert.equal(await tab.place(), "3.2 ex3.2.scm");
  assert.match(await tab.text("#notices"), /now for exercise 3.2. If it is your answer to 2.17/);
  assert.deepEqual(await tab.ticked(), marked(await tab.zip()));
});

scenario("a zip of answers that were edited has the same progress elsewhere", async (tab) => {
  await tab.choose("exercise", "2.17");
  await tab.write(LAST);
  await tab.press("Check");
  await tab.write(`${LAST} ; edited`);
  const other = await inAnotherProfile();
  await other.open("work.zip", await tab.zip());
  assert.equal(await tab.text("#progress"), "Chapter 2: 1 of 97 done");
  assert.equal(await other.text("#progress"), "Chapter 2: 1 of 97 done");
  await other.page.close();
});

scenario("while storage is full, Open does not replace a file", async (tab) => {
  await tab.choose("exercise", "1.3");
  await tab.write("; a precious text, which is longer than the one that comes");
  await tab.fillStorage();
  await tab.open("ex1.3.scm", "; new");
  assert.match(await tab.text("#notices"), /^Cannot open ex1.3.scm: storage is full/);
  await tab.reload();
  assert.match(await tab.program(), /precious/);
});

scenario("a link's answer is not the student's after a key that is undone", async (tab, open) => {
  await tab.choose("exercise", "2.17");
  await tab.write(LAST);
  const link = await tab.link();
  await tab.press("Reset");
  const reader = await open(link);
  await reader.page.focus("#editor .cm-content");
  await reader.page.keyboard.type(";");
  await reader.page.keyboard.press("Control+z");
  await reader.page.keyboard.type(" ");
  await reader.press("Download all");
  assert.match(await reader.text("#notices"), /no work of yours/);
});

scenario(
  "a link leads to what was made of it elsewhere, once that is opened",
  async (tab, open) => {
    await tab.choose("exercise", "2.17");
    await tab.write("; the task");
    const link = await tab.link();
    await tab.press("Reset");
    await (await open(link)).write("; a first try");

    const elsewhere = await inAnotherProfile(link);
    await elsewhere.write(LAST);
    await tab.open("work.zip", await elsewhere.zip());
    await elsewhere.page.close();
    const again = await open(link);
    assert.equal(await again.program(), LAST);
    assert.equal(filesIn(await again.zip())["ex2.17-link-old.scm"], "; a first try");
  },
);

scenario("the files of an unpacked zip open as the zip does", async (tab) => {
  await tab.write(RIGHT);
  const other = await inAnotherProfile();
  await other.openAll({ ...unpacked(await tab.zip()), "Thumbs.db": "x", ".DS_Store": "x" });
  assert.deepEqual(filesIn(await other.zip()), { "ex2.42-my-queens.scm": RIGHT });
  assert.equal(await other.text("#reset"), "Reset");
  await other.page.close();
});

scenario("a tab does not bring back what another has renamed or removed", async (tab, open) => {
  await tab.open("one.scm", LAST);
  const second = await open();
  assert.equal(await second.place(), "2.17 one.scm");
  await tab.rename("two.scm");
  await second.shows("#notices", "renamed one.scm to two.scm");
  await second.write(`${LAST} ; more`);
  await tab.shows("#editor", "; more");
  assert.deepEqual(Object.keys(filesIn(await tab.zip())), ["two.scm"]);

  await tab.press("Remove");
  await second.shows("#notices", "removed two.scm");
  await second.write("; afresh");
  assert.deepEqual(filesIn(await second.zip()), { "ex2.17.scm": "; afresh" });
});

scenario("files of version 3 keep their exercises, and still load one another", async (tab) => {
  const stored = sample("version-3.json");
  const records = Object.entries(stored).map(([key, record]) => [key.split("/")[2], record]);
  const texts = Object.fromEntries(records.map(([file, it]) => [file, JSON.parse(it).text]));
  const listing = JSON.stringify({ version: 1, records: Object.fromEntries(records) });
  const other = await inAnotherProfile();
  await other.open("work.zip", zipOf({ ...texts, ".records.json": listing }));
  await withStored(tab, stored);
  await tab.reload();
  for (const reader of [tab, other]) {
    assert.deepEqual(await reader.ticked(), ["2.17", "2.18"]);
    const zip = await reader.zip();
    assert.deepEqual(marked(zip), ["2.17", "2.18"]);
    assert.deepEqual(filesIn(zip), {
      "ends.scm": `;; Exercise 2.17\n\n${texts["ends.scm"]}`,
      "ex2.18-lists.scm": texts["lists.scm"],
      "tools.scm": texts["tools.scm"],
    });
  }
  await other.page.close();
});

scenario("version 4 of stored work opens, and version 2 of the zip", async (tab) => {
  const { storage, zip } = sample("version-4.json");
  const other = await inAnotherProfile();
  await other.open("work.zip", zipOf(zip));
  await withStored(tab, storage);
  for (const reader of [tab, other]) {
    assert.equal(await reader.place(), "2.15 ex2.15-link.scm");
    assert.deepEqual(await reader.ticked(), ["2.15"]);
    assert.deepEqual(unpacked(await reader.zip()), unpacked(zipOf(zip)));
  }
  await other.page.close();
});

scenario("what a later version has stored is left alone", async (tab) => {
  const later = {
    "sicp-run/work/ex2.17.scm": '{"version":5,"parts":["; later"]}',
    "sicp-run/study": "sicp-run study 2\nsomething new\n",
  };
  await withStored(tab, later);
  assert.match(await tab.text("#notices"), /later version of this page has stored ex2.17.scm/);
  await tab.choose("exercise", "2.17");
  await tab.write("; typed");
  await tab.open("ex2.17.scm", "; opened");
  await tab.choose("program", "ex2.17.scm");
  await tab.press("Reset");
  assert.deepEqual(Object.values(filesIn(await tab.zip())).sort(), ["; opened", "; typed"]);
  for (const [key, record] of Object.entries(later)) {
    assert.equal(await tab.page.evaluate((key) => localStorage.getItem(key), key), record);
  }
});
