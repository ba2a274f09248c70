import assert from "node:assert/strict";
import { mainScenario, scenario, WITHOUT_DEADLINE, WITHOUT_PAUSING } from "./driver.js";

scenario("the REPL has the program's definitions, and the commands", async (tab) => {
  assert.equal(await tab.enter("(length (queens 6))"), "4");
  assert.match(await tab.enter(",source newest-queen"), /^\(define \(newest-queen/);
  assert.match(await tab.enter(",check"), /correct/);
  assert.equal(await tab.enter("(string-length (number->string (expt 7 100000)))"), "84510");
  assert.match(await tab.enter("(define x 1) (set! x 2) x"), /^2$/);
  await tab.enter(",save mine.scm");
  assert.match((await tab.download("Download mine.scm")).text, /\(set! x 2\)/);
  await tab.enter(",restart");
  assert.match(await tab.enter("x"), /`x` is not defined/);
  assert.equal(await tab.enter('(load "safe/sums.scm") (length (queens 5))'), "10");
});

scenario("drawings are pictures that can be downloaded", async (tab) => {
  for (const [entry, description, name] of [
    ["(draw-board '(2 4 1 3))", /A board of size 4, with queens at row 2, column 1/, "board-1"],
    ["(draw-board '(1))", /A board of size 1/, "board-2"],
    [",pairs '(1 2)", /box-and-pointer diagram of \(1 2\)/, "box-and-pointer-diagram-1"],
    ["(let ((x 1)) (draw-env))", /environment diagram/, "environment-diagram-1"],
    [",env", /environment diagram/, "environment-diagram-2"],
    ["(paint (square-limit wave 1))", /A painting of \d+ lines/, "painting-1"],
  ]) {
    await tab.enter(entry);
    const picture = tab.page.locator("#transcript img");
    assert.match(await picture.getAttribute("alt"), description);
    assert.ok(
      await picture.evaluate((image) => image.decode().then(() => image.naturalWidth > 50)),
    );
    const file = await tab.download(`Download ${name}.svg`);
    assert.deepEqual([file.name, file.text.slice(0, 5)], [`${name}.svg`, "<svg "]);
  }
  assert.match(await tab.enter("(with-output-to-string (lambda () (draw-pairs '(1))))"), /┌/);
});

scenario("a program can wait for input", async (tab) => {
  await tab.choose("exercise", "1.3");
  await tab.run(`(define first (read))
    (define (driver total)
      (let ((entry (read)))
        (if (eq? entry 'end) total (driver (+ total (apply * entry))))))
    (list (driver first) 'and)
    (display "after")`);
  assert.match(await tab.text("#status"), /Waiting for input/);
  await tab.enter("1");
  await tab.enter("(2 3) (4 5)");
  assert.equal(await tab.enter("end"), "(27 and)\nafter");
  assert.equal(await tab.enter("first"), "1");

  await tab.enter("(with-output-to-string (lambda () (driver 0)))");
  await tab.press("Stop");
  assert.equal(await tab.enter('(display "free")'), "free");
  await tab.enter("(eof-object? (read))");
  await tab.page.keyboard.press("Control+d");
  await tab.shows("#transcript .value", "#t");
});

mainScenario("read-line takes any line, and Ctrl+Enter sends it", async (tab) => {
  await tab.choose("exercise", "1.3");
  await tab.run("(write (list (read-line) (read-line)))");
  await tab.enter('so (to "speak');
  await tab.page.keyboard.insertText("two");
  await tab.page.keyboard.press("Control+Enter");
  await tab.shows("#transcript", '("so (to \\"speak" "two")');
});

mainScenario("Stop ends an endless run, and the definitions are there after it", async (tab) => {
  await tab.enter("(define kept 5)");
  await tab.begin('(display "looping") (let loop () (loop))');
  await tab.shows("#transcript .printed", "looping");
  await tab.press("Stop");
  assert.equal(await tab.enter("(list kept (length (queens 6)))"), "(5 4)");
});

mainScenario(
  "a section's driver loop takes its input at the REPL, and outlasts an error",
  async (tab) => {
    await tab.choose("exercise", "4.6");
    await tab.run('(load-section "4.1") (driver-loop)');
    assert.match(await tab.enter("(car 0)"), /error: `car` needs a pair/);
    assert.match(await tab.enter("((lambda (x) (* x x)) 7)"), /M-Eval value:\n49/);
  },
);

scenario("input inside a load is refused in words", async (tab) => {
  await tab.write("(read)");
  assert.match(
    await tab.enter('(load "ex2.42-my-queens.scm")'),
    /cannot wait for input during a `load`/,
  );
});

const ENDLESS = ["(let loop () (loop))", "(let loop ((n 0)) (display n) (newline) (loop (+ n 1)))"];

scenario(
  "Stop ends any run in the same worker, and keeps the definitions",
  async (tab) => {
    await tab.open("endless.scm", Buffer.from(ENDLESS[0]));
    await tab.choose("program", "queens.scm");
    await tab.enter("(define kept (lambda () 'yes))");
    const pictures = "(let loop () (draw-pairs '(1 2)) (loop))";
    for (const entry of [
      ...ENDLESS,
      pictures,
      ",load endless.scm",
      ",compare 12",
      "(sleep 1000)",
    ]) {
      await tab.begin(entry);
      await tab.page.waitForTimeout(400);
      await tab.press("Stop");
      assert.equal(await tab.text("#transcript > :last-child"), "Stopped.", entry);
      assert.ok((await tab.text("#transcript")).length < 500_000);
      assert.equal(await tab.enter("(kept)"), "yes");
    }
  },
  { before: WITHOUT_DEADLINE },
);

scenario(
  "a worker that cannot stop, or that dies, is replaced with its definitions",
  async (tab) => {
    await tab.enter("(define count (list 0)) (set-car! count 5)");
    await tab.begin('(define late (begin (display "defining") 6)) (expt 7 40000000)');
    await tab.shows("#transcript .printed", "defining");
    await tab.page.waitForTimeout(300);
    await tab.press("Stop");
    assert.match(await tab.text("#transcript"), /restarted, with your definitions\./);
    assert.equal(await tab.enter("(list count late (length (queens 4)))"), "((5) 6 2)");

    const clauses = "(map (lambda (n) `((= x ,n) ,n)) (iota 40000))";
    const long = `(eval (list 'let '((x 1)) (cons 'cond ${clauses})) system-global-environment)`;
    assert.match(await tab.enter(long), /stack ran out.*restarted/s);
    assert.equal(await tab.enter("count"), "(5)");
  },
);

mainScenario("a runaway and deep nesting get their errors", async (tab) => {
  const runaway = await tab.enter("(define (down n) (+ 1 (down (+ n 1)))) (down 0)");
  assert.match(runaway, /the recursion in `down` is more than.*base case/s);
  assert.doesNotMatch(runaway, /--max/);

  const nested = (depth) => `${"(let ((x 1)) ".repeat(depth)}x${")".repeat(depth)}`;
  assert.equal(await tab.enter(nested(240)), "1");
  assert.match(await tab.enter(nested(2000)), /nested more than 250 deep/);
});

scenario("what a program prints, names or draws stays text", async (tab) => {
  const markup = "<b id=made><img src=x onerror=alert(1)>";
  await tab.run(`(display "${markup}") (draw-pairs (list '|${markup}|)) (error "${markup}")`);
  assert.ok((await tab.text(".fault-message")).includes(markup));
  await tab.press("Check");
  await tab.view("Steps");
  await tab.page.fill("#expression", `(list "${markup}")`);
  await tab.press("Rewrite");

  assert.ok((await tab.text("#steps-lines")).includes(markup));
  assert.equal(await tab.page.locator("#transcript .printed").first().textContent(), markup);
  assert.equal(await tab.page.locator("#made").count(), 0);
  assert.doesNotMatch(
    decodeURIComponent(await tab.page.locator("#transcript img").first().getAttribute("src")),
    /<b /,
  );
});

scenario(
  "where a worker cannot pause, Stop replaces it, with its definitions",
  async (tab) => {
    await tab.enter("(define count (list 0)) (set-car! count 5)");
    await tab.begin('(display "looping") (let loop () (loop))');
    await tab.shows("#transcript .printed", "looping");
    await tab.press("Stop");
    assert.match(await tab.text("#transcript"), /restarted, with your definitions\./);
    assert.equal(await tab.enter("count"), "(5)");
  },
  { before: WITHOUT_PAUSING },
);
