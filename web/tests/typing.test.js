// Nothing that is typed is lost, or goes to the wrong place.

import assert from "node:assert/strict";
import { scenario, WITHOUT_DEADLINE } from "./driver.js";

scenario("completing a name leaves the word after it", async (tab) => {
  const { keyboard } = tab.page;
  for (const [before, after, wanted] of [
    ["(enumerate-i", "low 5)", "(enumerate-interval low 5)"],
    ["(enumerate-i", "val 1 5)", "(enumerate-interval 1 5)"],
  ]) {
    await tab.write(before + after);
    for (const _ of after) await keyboard.press("ArrowLeft");
    await keyboard.press("Control+Space");
    await tab.shows(".cm-tooltip-autocomplete", "enumerate-interval");
    // CodeMirror takes no key for a list that has only just appeared.
    await tab.page.waitForTimeout(200);
    await keyboard.press("Tab");
    assert.equal(await tab.program(), wanted);
  }
});

scenario("numbers and blanks are coloured as the reader reads them", async (tab) => {
  await tab.write("(1+ -1+ 1/2 .5 +inf.0 <??> ⟨??⟩ <??a>)");
  assert.deepEqual(await tab.texts("#editor .tok-number"), ["1/2", ".5", "+inf.0"]);
  assert.deepEqual(await tab.texts("#editor .tok-invalid"), ["<??>", "⟨??⟩"]);
});

scenario("lines that are entered during a run wait for it, unless it is stopped", async (tab) => {
  await tab.choose("exercise", "1.3");
  await tab.write("(sleep 1) (display (list (read) (read)))");
  await tab.page.click("#run");
  for (const line of ["5", "6", "(* 7 8)"]) await tab.begin(line);
  await tab.shows("#transcript .value", "56");
  assert.deepEqual(await tab.texts("#transcript .printed"), ["(5 6)"]);

  await tab.begin("(let loop () (loop))");
  await tab.begin("(define late 1)");
  assert.match(await tab.text("#status"), /Then 1 line of yours/);
  await tab.press("Stop");
  assert.match(await tab.text("#transcript"), /not entered: \(define late 1\)/);
  assert.match(await tab.enter("late"), /not defined/);
});

scenario("a program that comes to read leaves the focus in the editor", async (tab) => {
  const { keyboard } = tab.page;
  await tab.choose("exercise", "1.3");
  await tab.write("(sleep .3) (read) ; ");
  await keyboard.press("Control+Enter");
  await keyboard.type("wo");
  await tab.shows("#status", "Waiting for input");
  await keyboard.type("rd");
  assert.match(await tab.program(), /; word$/);
});

scenario(
  "Ctrl+C goes back to a driver loop's prompt, and Stop leaves the loop",
  async (tab) => {
    const interrupt = async () => {
      await tab.page.keyboard.press("Control+c");
      await tab.page.waitForSelector("body[data-state=waiting]");
    };
    await tab.choose("exercise", "4.6");
    await tab.run('(load-section "4.1") (driver-loop)');
    await tab.enter("(define (spin) (spin))");
    await tab.begin('(begin (display "spinning") (spin))');
    await tab.shows("#transcript .printed", "spinning");
    await interrupt();
    await tab.enter("(+ 1");
    await interrupt();
    assert.match(await tab.enter("(* 6 7)"), /M-Eval value:\n42/);
    await tab.press("Stop");
    assert.equal(await tab.enter("(* 6 7)"), "42");

    await tab.enter("(read)");
    await tab.page.keyboard.press("Control+c");
    await tab.shows("#transcript", "Stopped waiting for input.");
  },
  { before: WITHOUT_DEADLINE },
);
