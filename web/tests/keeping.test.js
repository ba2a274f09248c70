import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import { LAST, mainScenario, RIGHT, scenario } from "./driver.js";

const sample = JSON.parse(readFileSync(new URL("version-1.json", import.meta.url), "utf8"));

scenario(
  "work outlasts a reload, another exercise and a second tab, and is not run",
  async (tab, open) => {
    await tab.write('(display "ran")');
    await tab.choose("exercise", "1.3");
    await tab.write("; one");
    await tab.reload();
    assert.equal(await tab.program(), "; one");

    const second = await open();
    assert.equal(await second.place(), "1.3 ex1.3.scm");
    await second.choose("exercise", "2.42");
    assert.equal(await second.program(), '(display "ran")');
    assert.equal(await second.text("#transcript"), "");
    await second.choose("exercise", "1.3");
    await second.write("; two");
    await tab.shows("#editor", "; two");

    await tab.press("Reset");
    assert.match(await tab.program(), /<\?\?>/);
    await tab.page.focus("#editor .cm-content");
    await tab.page.keyboard.press("Control+z");
    await second.shows("#editor", "; two");
  },
);

scenario("a change that this tab missed is kept as a copy", async (tab) => {
  await tab.write("; mine");
  // A tab hears nothing of what it stores itself.
  await tab.page.evaluate(() => {
    const key = "sicp-run/work/ex2.42-my-queens.scm";
    localStorage.setItem(key, localStorage.getItem(key).replace("mine", "theirs"));
  });
  await tab.write("; mine again");
  assert.match(await tab.text("#notices"), /now the program ex2.42-my-queens-copy.scm/);
  await tab.choose("program", "ex2.42-my-queens-copy.scm");
  assert.equal(await tab.program(), "; theirs");
});

scenario("version 1 of stored work, and of links, opens", async (tab, open) => {
  await tab.page.evaluate((records) => Object.assign(localStorage, records), sample.storage);
  await tab.reload();
  assert.match(await tab.text("#notices"), /notes.scm is now called ex1.3-notes.scm/);
  await tab.choose("exercise", "1.3");
  assert.equal(await tab.program(), "(define λ 1)\n");
  await tab.choose("program", "ex1.3-notes.scm");
  assert.equal(await tab.program(), "; notes");

  const linked = await open(sample.link);
  assert.equal(await linked.program(), '(display "héllo")\n');
  assert.equal(await linked.page.inputValue("#exercise"), "2.17");
});

scenario(
  "it says so if storage is refused",
  async (tab) => {
    assert.match(await tab.text("#notices"), /not being kept/);
    await tab.write("; unsaved");
    await tab.choose("exercise", "1.3");
    await tab.choose("exercise", "2.42");
    assert.equal(await tab.program(), "; unsaved");
  },
  {
    before: () => {
      const get = () => {
        throw new DOMException("denied", "SecurityError");
      };
      for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(globalThis, name, { get });
    },
  },
);

scenario("it says so while storage is full", async (tab) => {
  await tab.fillStorage();
  await tab.write("; no room");
  assert.match(await tab.text("#notices"), /not being kept/);

  await tab.page.evaluate(() => localStorage.clear());
  await tab.choose("exercise", "1.3");
  await tab.write("; room");
  assert.doesNotMatch(await tab.text("#notices"), /not being kept/);
  await tab.reload();
  await tab.choose("exercise", "2.42");
  assert.equal(await tab.program(), "; no room");
});

scenario("files are read as the command reads them, and lose nothing", async (tab) => {
  await tab.choose("exercise", "2.17");
  await tab.write("; typed");
  await tab.choose("exercise", "1.3");

  await tab.open("ex2.17.scm", Buffer.from('\ufeff(display "é")\r\n', "utf16le"));
  const { name, text } = await tab.download();
  assert.deepEqual([name, text], ["ex2.17.scm", '(display "é")\n']);
  assert.equal(await tab.text("#transcript"), "");
  await tab.choose("program", "ex2.17-old.scm");
  assert.equal(await tab.program(), "; typed");
  assert.equal(await tab.enter('(load "ex2.17")'), "é");

  await tab.open("old.scm", Buffer.from("; é", "latin1"));
  await tab.shows("#notices", "Save it as UTF-8");
  assert.equal(await tab.program(), "; \ufffd");
  await tab.press("Remove");
  assert.doesNotMatch(await tab.text("#program"), / old.scm/);
  await tab.open("scan.scm", Buffer.from("%PDF-1.4"));
  await tab.shows("#notices", "Cannot open scan.scm: it is a binary file");
});

scenario("a link shows its program, runs nothing and replaces nothing", async (tab, open) => {
  await tab.write('(display "shared")');
  const fragment = await tab.link();
  await tab.write("; later");

  const reader = await open(fragment);
  assert.equal(await reader.program(), '(display "shared")');
  await reader.choose("size", "4");
  await reader.view("Search");
  assert.equal(await reader.text("#transcript"), "");
  await reader.write("; edited");
  await reader.page.waitForURL((url) => url.hash === "");
  await reader.reload();
  assert.equal(await reader.program(), "; edited");
  await reader.choose("program", "ex2.42-my-queens.scm");
  assert.equal(await reader.program(), "; later");

  assert.match(await (await open(fragment.slice(0, -5))).text("#notices"), /link is damaged/);
  assert.match(await (await open("#v2.abc")).text("#notices"), /later version/);
});

const chosen = (tab) => tab.page.evaluate(() => document.getElementById("program").value);

scenario("version 2 of stored work opens, in version 1 of the zip", async (tab) => {
  const records = readFileSync(new URL("version-2.json", import.meta.url));
  const files = { "programs/.records.json": records, "programs/ex2.18.scm": Buffer.from("; mine") };
  await tab.open("sicp-work.zip", Buffer.from(zipSync(files)));
  assert.equal(await tab.place(), "2.18 ex2.18.scm");
  assert.equal(await tab.program(), "; mine");
  await tab.press("Reset");
  assert.equal(await tab.program(), "; task");
});

mainScenario("an exercise opens on the student's own work", async (tab) => {
  assert.equal(await tab.page.getAttribute("#outside", "hidden"), null);
  await tab.press("Go to yours");
  await tab.write(RIGHT);
  await tab.choose("program", "queens.scm");
  await tab.choose("exercise", "1.3");
  await tab.choose("exercise", "2.42");
  assert.equal(await chosen(tab), "ex2.42.scm");
  await tab.page.evaluate(() => sessionStorage.clear());
  await tab.reload();
  assert.equal(await chosen(tab), "ex2.42.scm");
  assert.equal(await tab.page.getAttribute("#outside", "hidden"), "");
  await tab.press("Check");
  assert.match(await tab.text("#verdict-summary"), /^Correct/);
});

scenario("an untouched stub gives way, and a program can be renamed", async (tab) => {
  await tab.open("ex2.17.scm", Buffer.from(LAST));
  assert.deepEqual(await tab.texts("#program option"), ["Yours: ex2.17.scm"]);
  for (const [name, complaint] of [
    ["queens.scm", /already/],
    ["a/b", /cannot be/],
  ]) {
    tab.answer = name;
    await tab.press("Rename");
    assert.match(await tab.text("#notices"), complaint);
  }
  tab.answer = "lists";
  await tab.press("Rename");
  assert.equal((await tab.download()).name, "lists.scm");
  await tab.choose("program", "ex2.17.scm");
  assert.match(await tab.program(), /<\?\?>/);
});

scenario("all the work goes into a zip, which mark takes and Open restores", async (tab) => {
  assert.match(await tab.text("#keeping"), /may clear your work.*never/);
  await tab.write("; a worked one, changed");
  await tab.choose("exercise", "2.17");
  await tab.write(LAST);
  await tab.press("Check");
  const { bytes } = await tab.download("Download all");
  assert.match(await tab.text("#keeping"), /last downloaded: \w+ \d+, \d{4}/);
  assert.deepEqual(Object.keys(unzipSync(bytes)), [
    "programs/ex2.17.scm",
    "programs/ex2.42-my-queens.scm",
    "programs/.records.json",
    "programs/.sicp-study",
  ]);

  await tab.page.evaluate(() => localStorage.clear());
  await tab.reload();
  assert.match(await tab.text("#progress"), /: 0 of/);
  await tab.open("sicp-work.zip", bytes);
  assert.match(await tab.text("#progress"), /: 1 of/);
  assert.equal(await tab.program(), LAST);
  await tab.choose("exercise", "2.42");
  assert.equal(await tab.program(), "; a worked one, changed");
  await tab.open("cut.zip", bytes.subarray(0, 99));
  assert.match(await tab.text("#notices"), /Cannot open cut.zip/);
});

scenario(
  "Reset and Remove can be undone later, and what is removed cannot be loaded",
  async (tab) => {
    await tab.choose("exercise", "1.3");
    await tab.write("; mine");
    await tab.press("Reset");
    await tab.choose("exercise", "2.17");
    await tab.press("Undo");
    assert.equal(await tab.program(), "; mine");

    await tab.open("tools.scm", Buffer.from("(display 1)"));
    assert.equal(await tab.enter('(load "tools.scm")'), "1");
    await tab.press("Remove");
    assert.match(await tab.enter('(load "tools.scm")'), /cannot load tools.scm/);
    await tab.press("Undo");
    assert.equal(await tab.program(), "(display 1)");
  },
);

scenario(
  "persistent storage is asked for once there is work, and the theme is remembered",
  async (tab) => {
    assert.equal(await tab.page.evaluate(() => globalThis.asked), undefined);
    await tab.write("; work");
    assert.equal(await tab.page.evaluate(() => globalThis.asked), true);
    await tab.press("Dark");
    await tab.reload();
    assert.equal(await tab.page.getAttribute("html", "data-theme"), "dark");
  },
  {
    before: () => {
      if (navigator.storage)
        navigator.storage.persist = async () => Object.assign(globalThis, { asked: true }).asked;
    },
  },
);

scenario(
  "a browser that is too old says so",
  async (tab) => {
    await tab.page.waitForSelector("#too-old");
    assert.match(await tab.text("#too-old"), /too old.*Safari 17.5/s);
  },
  { isRefused: true, before: () => delete Element.prototype.ariaLabel },
);
