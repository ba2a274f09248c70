import assert from "node:assert/strict";
import { scenario } from "./driver.js";

scenario("the editor indents, matches and completes", async (tab) => {
  const { keyboard } = tab.page;
  await tab.write("(define (f x)");
  await keyboard.type("\n(if x\n1\n(enumerate-i");
  await tab.shows(".cm-tooltip-autocomplete", "enumerate-interval");
  // CodeMirror takes no key for a list that has only just appeared.
  await tab.page.waitForTimeout(200);
  await keyboard.press("Tab");
  await keyboard.type(" #\\( 2)");
  assert.deepEqual(await tab.page.locator(".cm-matchingBracket").allTextContents(), ["(", ")"]);
  assert.equal(
    await tab.program(),
    "(define (f x)\n  (if x\n      1\n      (enumerate-interval #\\( 2)",
  );

  await tab.write('(let ((a 1)\n(b "x\n y"))\n        (+ a\nb))');
  await keyboard.press("Control+a");
  await keyboard.press("Tab");
  assert.equal(await tab.program(), '(let ((a 1)\n      (b "x\n y"))\n  (+ a\n     b))');
});

scenario("an error is marked at its place, with its help", async (tab) => {
  await tab.run('(define (f n) (list "𝄞é" (sqare n)))\n(f 2)');
  assert.equal((await tab.page.locator(".fault").allTextContents()).join(""), "sqare");
  assert.match(await tab.text(".fault-message"), /sqare is not defined.*square/);
  assert.match(await tab.text("#transcript .error"), /queens.scm:1:\d+.*\^\^\^\^\^/s);

  await tab.write("1");
  assert.equal(await tab.page.locator(".fault-message").count(), 0);
});

scenario("the stepper goes forward and back, in both orders", async (tab) => {
  const last = () => tab.text("#steps-lines li:last-child code");
  await tab.view("Steps");
  await tab.write("(define (double x) (+ x x))");
  await tab.page.fill("#expression", "(double (* 2 3))");
  await tab.press("Rewrite");
  await tab.press("Next");
  assert.equal(await last(), "(double 6)");
  await tab.press("Back");
  assert.equal(await last(), "(double (* 2 3))");

  await tab.page.check("#normal-order");
  await tab.settle();
  await tab.press("Next");
  assert.equal(await last(), "(+ (* 2 3) (* 2 3))");
});

scenario("it can be worked by keyboard", async (tab) => {
  const { keyboard } = tab.page;
  const focused = () => tab.page.evaluate(() => document.activeElement.id);
  await tab.write("(display (* 6 7))");
  await keyboard.press("Control+Enter");
  await tab.shows("#transcript", "42");
  await tab.settle();

  await keyboard.press("Escape");
  await keyboard.press("Tab");
  assert.equal(await focused(), "solutions-tab");
  await keyboard.press("ArrowLeft");
  await keyboard.press("ArrowLeft");
  assert.equal(await focused(), "steps-tab");
  assert.ok(await tab.page.isVisible("#expression"));

  await tab.enter("(+ 1 2)");
  await keyboard.press("ArrowUp");
  assert.equal(await tab.text("#prompt .cm-content"), "(+ 1 2)");
});

scenario("completion changes only what was chosen", async (tab) => {
  const { keyboard } = tab.page;
  const type = async (text, ...keys) => {
    await keyboard.type(text);
    await tab.page.waitForTimeout(400);
    for (const key of keys) await keyboard.press(key);
  };
  await tab.write(" ");
  await type("(def", "Tab");
  await type(" (list", "Tab");
  assert.equal(await tab.program(), "(define (list");

  await tab.write("()\n; next");
  await keyboard.press("Control+Home");
  await type("str", "ArrowDown", "End");
  await type("!");
  assert.equal(await tab.program(), "str()\n; next!");

  await tab.write(" ");
  await type("(stream-c", "Control+Space");
  await type("", "ArrowDown", "Tab");
  assert.equal(await tab.program(), " (stream-cdr");
});

scenario("a double click takes one whole name", async (tab) => {
  await tab.write("(list-ref (f <??>))");
  for (const [token, typed] of [
    [".tok-invalid", "x"],
    [".tok-variableName", "g"],
  ]) {
    await tab.page.locator(`#editor ${token}`).first().dblclick();
    await tab.page.keyboard.type(typed);
  }
  assert.equal(await tab.program(), "(g (f x))");
});

scenario("completion replaces a whole name, and Enter takes one that was chosen", async (tab) => {
  const { keyboard } = tab.page;
  const ask = async (...keys) => {
    await keyboard.press("Control+Space");
    await tab.page.waitForTimeout(400);
    for (const key of keys) await keyboard.press(key);
  };
  await tab.write("display");
  for (const key of Array(4).fill("ArrowLeft")) await keyboard.press(key);
  await ask("Tab");
  assert.equal(await tab.program(), "display");
  await tab.write("stream-c");
  await ask("ArrowDown", "Enter");
  assert.equal(await tab.program(), "stream-cdr");

  await tab.write("(define-variable! a");
  await keyboard.type("\nb");
  assert.equal(await tab.program(), `(define-variable! a\n${" ".repeat(18)}b`);
});

scenario("a verdict speaks of nothing that only the command has", async (tab) => {
  await tab.press("Check");
  assert.doesNotMatch(await tab.text("#verdict-summary"), /init/);
  await tab.write("(define (queen n) n) (define (safe? k board) #t)");
  await tab.press("Check");
  assert.match(await tab.text("#verdict-summary"), /meant as queens, rename it(?! or)/);
});
