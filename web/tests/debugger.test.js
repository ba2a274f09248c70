import assert from "node:assert/strict";
import { mainScenario, RIGHT, scenario } from "./driver.js";

const PROGRAM = `(define (double x)
  (* 2 x))
(define (sum-doubles n)
  (if (= n 0)
      0
      (+ (double n) (sum-doubles (- n 1)))))
(display (sum-doubles 2))
(display "end")`;

mainScenario("a click in the margin pauses, and the buttons go on", async (tab) => {
  await tab.choose("exercise", "1.3");
  await tab.write(PROGRAM);
  await tab.mark("(* 2 x)");
  assert.deepEqual(await tab.texts(".breakpoint"), ["●"]);
  await tab.press("Run");
  assert.equal(await tab.text("#pause-summary"), "Paused at the start of (double 2)");
  assert.deepEqual(await tab.texts("#pause-calls code"), [
    "(double 2)",
    "(sum-doubles 2)",
    "the top level",
  ]);
  assert.match(await tab.text(".paused-line"), /define \(double/);
  assert.match(await tab.page.getAttribute("#pause-diagram img", "src"), /sum-doubles/);

  assert.equal(await tab.enter("(set! x 10) (+ x 1)"), "11");
  assert.match(await tab.enter("(car x)"), /needs a pair/);
  await tab.page.click("#pause-calls li:nth-child(2) button");
  await tab.settle();
  assert.deepEqual(await tab.texts("#pause-variables li"), ["n = 2"]);
  assert.match(await tab.text(".paused-line"), /\(\+ \(double n\)/);

  await tab.press("Step over");
  assert.match(await tab.text("#transcript"), /`double` gave 20/);
  assert.match(await tab.text("#pause-summary"), /\(sum-doubles 1\)/);
  await tab.press("Step");
  assert.match(await tab.text("#pause-summary"), /\(double 1\)/);
  await tab.mark("(define (double");
  await tab.press("Continue");
  assert.match(await tab.text("#transcript"), /22end$/);
  assert.deepEqual(await tab.texts(".paused-line, .breakpoint"), []);
});

scenario("a breakpoint in safe? pauses Run, and Stop leaves the pause", async (tab) => {
  await tab.mark("(define (attacks?");
  await tab.press("Run");
  assert.match(await tab.text("#pause-summary"), /\(attacks\? /);
  await tab.press("Stop");
  assert.match(await tab.text("#solutions-summary"), /^Stopped/);
  assert.match(await tab.enter(",unbreak"), /no breaks/);
  assert.deepEqual(await tab.texts(".breakpoint"), []);
});

scenario("(breakpoint), a condition and ,debug pause here too", async (tab) => {
  await tab.run(`${RIGHT}(define (f n) (let ((m (* n n))) (breakpoint) m))`);
  await tab.enter("(+ (f 3) (f 4))");
  for (const variables of [
    ["m = 9", "n = 3"],
    ["m = 16", "n = 4"],
  ]) {
    assert.deepEqual(await tab.texts("#pause-variables li"), variables);
    await tab.press("Continue");
  }
  assert.match(await tab.text("#transcript"), /25\n$/);

  await tab.enter(",break safe? (= k 3)");
  await tab.enter("(safe? 2 '(1 3)) (safe? 3 '(1 3 5))");
  assert.match(await tab.text("#pause-summary"), /\(safe\? 3 /);
  await tab.enter(",leave");
  await tab.enter("(safe? 2 '(1 x))");
  await tab.enter(",debug");
  assert.match(await tab.text("#pause-summary"), /^The error was in \(walk '\(x\) 1\)/);
  assert.equal(await tab.enter("far"), "1");
  await tab.press("Stop");
  assert.equal(await tab.text("#status"), "");
});
