// Only the student starts work, and each message belongs to a text and an environment.

import assert from "node:assert/strict";
import { RIGHT, ROWS_ONLY, scenario, scenarioWithoutPausing, WITHOUT_PAUSING } from "./driver.js";

const ENDLESS = `${RIGHT}(define right? safe?) (define (safe? k b) (if (= k 8) (safe? k b) (right? k b)))`;

async function staysIdle(tab) {
  await tab.page.waitForTimeout(500);
  assert.equal(await tab.page.getAttribute("body", "data-state"), "idle");
}

async function startEndlessBoards(tab) {
  await tab.write(ENDLESS);
  await tab.page.click("#run");
  await tab.shows("#status", "Making the boards");
}

for (const before of [undefined, WITHOUT_PAUSING]) {
  scenario(
    `after Stop nothing runs until it is asked for${before ? ", where a worker cannot pause" : ""}`,
    async (tab) => {
      await startEndlessBoards(tab);
      await tab.press("Stop");
      await staysIdle(tab);
      assert.match(await tab.text("#solutions-summary"), /^Stopped/);
      assert.equal(await tab.enter("(+ 1 2)"), "3");
      await staysIdle(tab);
      await tab.choose("size", "4");
      assert.equal(await tab.text("#solutions-summary"), "2 solutions");
      assert.equal(await tab.text("#altered"), "");
    },
    { before },
  );
}

scenario("Search does not wait for Solutions", async (tab) => {
  await startEndlessBoards(tab);
  await tab.view("Search");
  assert.match(await tab.text("#search-ending"), /search stopped after/);
});

scenario("an error is no longer shown once the REPL may have mended it", async (tab) => {
  await tab.choose("size", "4");
  await tab.run(`${RIGHT}(car 0)`);
  await tab.enter("(define (safe? k board) (cdr 1))");
  assert.match(await tab.text("#solutions-summary"), /^cdr needs a pair/);
  await tab.enter("(define (safe? k board) #t)");
  assert.match(await tab.text("#solutions-summary"), /^256 boards/);
  await tab.view("Search");
  assert.match(await tab.text("#altered"), /changed at the REPL/);
  await tab.press("Check");
  assert.match(await tab.text("#altered"), /judges your files/);
});

scenario(",load of the present text counts as a run", async (tab) => {
  await tab.run("(car 0)");
  for (const isReloaded of [false, true]) {
    await tab.write(RIGHT);
    if (isReloaded) await tab.reload();
    await tab.enter(",load ex2.42-my-queens.scm");
    assert.equal(await tab.text("#solutions-summary"), "92 solutions");
    assert.deepEqual(await tab.texts("#stale, #altered"), ["", ""]);
  }
});

scenario("(breakpoint) in safe? pauses Run, and an edit meanwhile is flagged", async (tab) => {
  await tab.choose("size", "1");
  const text = `${RIGHT}(define (safe? k board)\n  (breakpoint)\n  (breakpoint) #t)`;
  await tab.run(text);
  assert.match(await tab.text("#pause-summary"), /\(safe\? 1 /);
  await tab.write(`${text} ; edited`);
  assert.match(await tab.text("#stale"), /You have edited/);
  await tab.press("Continue");
  assert.deepEqual(await tab.texts(".paused-line"), []);
  await tab.press("Continue");
  assert.equal(await tab.text("#solutions-summary"), "1 solution");
  assert.equal(await tab.text("#altered"), "");
});

scenario("Run keeps a break's condition, in a program that has no queens", async (tab) => {
  await tab.run(RIGHT);
  await tab.enter(",break safe? (= k 3)");
  await tab.press("Run");
  assert.match(await tab.text("#pause-summary"), /\(safe\? 3 /);
});

scenario(",debug has the calls of an error in making the boards", async (tab) => {
  await tab.run(`${RIGHT}(define (safe? k board) (< (car k) 0))`);
  await tab.enter(",debug");
  assert.match(await tab.text("#pause-summary"), /^The error was in \(safe\? 1 /);
});

scenario("a pause's diagram can be read, and shows the current frame", async (tab) => {
  await tab.mark("(define (attacks?");
  await tab.press("Run");
  const inSight = (pane) =>
    tab.page.$eval(pane, async (pane) => {
      const image = pane.querySelector("img");
      await image.decode();
      await new Promise(requestAnimationFrame);
      const [, x, y] = /x="([\d.]+)" y="([\d.]+)"[^>]*>E\d+ \(current/.exec(
        decodeURIComponent(image.src),
      );
      const [at, around] = [image, pane].map((it) => it.getBoundingClientRect());
      const [across, down] = [at.left + Number(x), at.top + Number(y)];
      const isInside =
        across > around.left && across < around.right && down > around.top && down < around.bottom;
      return isInside && image.clientWidth === image.naturalWidth;
    });
  assert.ok(await inSight("#pause-diagram"));
  await tab.page.$eval("#pause-diagram button", (it) => it.click());
  assert.ok(await inSight("#zoomed"));
});

scenario("a half-typed expression is shown as open, and Stop drops it", async (tab) => {
  await tab.choose("exercise", "4.27");
  await tab.press("Run");
  await tab.enter("(driver-loop)");
  await tab.enter("(+ 1");
  assert.match(await tab.text("#status"), /rest of an expression/);
  await tab.press("Stop");
  await tab.enter("(driver-loop)");
  assert.match(await tab.enter("(* 6 7)"), /value:\n42/);
});

scenario("lines that are entered while a program computes are read in turn", async (tab) => {
  await tab.choose("exercise", "1.3");
  await tab.run("(read) (sleep 1) (display (list (read) (read)))");
  for (const line of ["0", "1", "2"]) await tab.begin(line);
  await tab.shows("#transcript .printed", "(1 2)");
});

scenarioWithoutPausing("restoring is shown, and can be stopped and taken up again", async (tab) => {
  const restoring = () => tab.shows("#status", "Making your definitions again");
  await tab.enter("(define first 1) (define slow (length (queens 9))) (define last 3)");
  // Restoring then takes until the test lets it go on, whatever the machine's speed.
  await tab.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      const send = () => postMessage.call(this, message);
      if (message.request?.method === "restore") document.body.goOn = send;
      else send();
    };
  });
  await tab.begin('(display "looping") (let loop () (loop))');
  await tab.shows("#transcript .printed", "looping");
  await tab.page.click("#stop");
  await restoring();
  await tab.press("Stop");
  assert.match(await tab.text("#status"), /Stopped before your definitions were made again/);
  assert.doesNotMatch(await tab.text("#transcript"), /with your definitions/);

  await tab.page.click("#restore");
  await restoring();
  await tab.begin("(list first slow last (length (queens 4)))");
  await tab.page.evaluate(() => document.body.goOn());
  await tab.shows("#transcript", "(1 352 3 2)");
  assert.match(await tab.text("#transcript"), /restarted, with your definitions\./);
  await tab.settle();
  await tab.enter(",restart");
  assert.equal(await tab.text("#altered"), "");
  assert.equal(await tab.text("#solutions-summary"), "92 solutions");
});

scenario("boards that were stopped are not begun again by a definition", async (tab) => {
  await startEndlessBoards(tab);
  await tab.press("Stop");
  await tab.enter("(define x 1)");
  await staysIdle(tab);
  assert.match(await tab.text("#solutions-summary"), /^Stopped/);
});

scenario("the verdict's advice on pausing works as it is written", async (tab) => {
  await tab.press("Go to yours");
  await tab.write(ROWS_ONLY);
  await tab.press("Check");
  const codes = await tab.texts("#verdict-summary code");
  const said = await tab.text("#verdict-summary");
  assert.match(said, /press Run, go to the REPL, enter ,break safe\?, and then enter the call/);
  await tab.press("Run");
  await tab.enter(codes.find((code) => code.startsWith(",break")));
  await tab.enter(/\(safe\? \d+ '\([^)]*\)\)/.exec(said)[0]);
  assert.match(await tab.text("#pause-summary"), /\(safe\? /);
});

scenario(
  "a worker that cannot start is not started again and again",
  async (tab) => {
    const started = () => tab.page.evaluate(() => globalThis.workersStarted);
    const before = await started();
    await staysIdle(tab);
    assert.equal(await started(), before);
    assert.match(await tab.text("#transcript"), /the interpreter failed/);
  },
  {
    before: () => {
      globalThis.workersStarted = 0;
      globalThis.Worker = class {
        constructor() {
          globalThis.workersStarted++;
          setTimeout(() => this.onerror?.({}), 10);
        }
        postMessage() {}
        terminate() {}
      };
    },
  },
);
