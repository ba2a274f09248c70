import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { scenario } from "./driver.js";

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
    const key = "sicp-run/work/queens.scm";
    localStorage.setItem(key, localStorage.getItem(key).replace("mine", "theirs"));
  });
  await tab.write("; mine again");
  assert.match(await tab.text("#notices"), /now the program queens-2.scm/);
  await tab.choose("program", "queens-2.scm");
  assert.equal(await tab.program(), "; theirs");
});

scenario("version 1 of stored work, and of links, opens", async (tab, open) => {
  await tab.page.evaluate((records) => Object.assign(localStorage, records), sample.storage);
  await tab.reload();
  assert.match(await tab.text("#progress"), /^1 of/);
  await tab.choose("exercise", "1.3");
  assert.equal(await tab.program(), "(define λ 1)\n");
  await tab.choose("program", "notes.scm");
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
  await tab.page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await tab.write("; no room");
  assert.match(await tab.text("#notices"), /not being kept/);

  await tab.page.evaluate(() => localStorage.clear());
  await tab.choose("exercise", "1.3");
  await tab.write("; room");
  assert.equal(await tab.text("#notices"), "");
  await tab.reload();
  await tab.choose("exercise", "2.42");
  assert.equal(await tab.program(), "; no room");
});

scenario("files are read as the command reads them, and replace nothing", async (tab) => {
  const give = (name, buffer) =>
    tab.page.setInputFiles("#file-chooser", { name, buffer, mimeType: "text/plain" });
  await tab.choose("exercise", "2.17");
  await tab.write("; typed");
  await tab.choose("exercise", "1.3");

  await give("ex2.17.scm", Buffer.from('\ufeff(display "é")\r\n', "utf16le"));
  await tab.shows("#program", "ex2.17-2.scm");
  assert.deepEqual(await tab.download(), { name: "ex2.17-2.scm", text: '(display "é")\n' });
  assert.equal(await tab.text("#transcript"), "");
  await tab.choose("program", "ex2.17.scm");
  assert.equal(await tab.program(), "; typed");
  assert.equal(await tab.enter('(load "ex2.17-2")'), "é");

  await give("old.scm", Buffer.from("; é", "latin1"));
  await tab.shows("#notices", "Windows-1252");
  assert.equal(await tab.program(), "; é");
  await tab.press("Remove");
  assert.doesNotMatch(await tab.text("#program"), /old.scm/);
  await give("scan.scm", Buffer.from("%PDF-1.4"));
  await tab.shows("#notices", "Cannot open scan.scm: it is a binary file");
});

scenario("a link shows its program, runs nothing and replaces nothing", async (tab, open) => {
  await tab.write('(display "shared")');
  await tab.press("Share");
  await tab.page.waitForSelector("dialog[open]");
  const fragment = new URL(await tab.page.inputValue("#link")).hash;
  await tab.press("Close");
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
  await reader.choose("program", "queens.scm");
  assert.equal(await reader.program(), "; later");

  assert.match(await (await open(fragment.slice(0, -5))).text("#notices"), /link is damaged/);
  assert.match(await (await open("#v2.abc")).text("#notices"), /later version/);
});
