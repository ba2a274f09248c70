// Times the page beside BiwaScheme in one run of Chromium, and beside the command.
// It needs `web/build` and `cargo build --release`.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { launch, PAGE } from "./browser.js";

/** @typedef {import("playwright-core").Page} Page */

const ROUNDS = 5;
const COMMAND = process.env.SICP_RUN ?? "../target/release/sicp-run";
/** BiwaScheme lacks the book's helpers, so every contender is given them. */
const PROGRAM = readFileSync("../benches/programs/queens.scm", "utf8");

const browser = await launch();

/** @type {Map<string, number[]>} */
const times = new Map();

/** @type {(name: string, milliseconds: number) => void} */
function note(name, milliseconds) {
  times.set(name, [...(times.get(name) ?? []), milliseconds]);
}

/** @type {(page: Page, entry: string) => Promise<void>} */
async function begin(page, entry) {
  await page.focus("#prompt .cm-content");
  await page.keyboard.insertText(entry);
  await page.keyboard.press("Enter");
}

/** @type {(page: Page) => Promise<unknown>} */
const settle = (page) => page.waitForSelector("body[data-state=idle]");

/** What `,time` has printed, in milliseconds. @type {(text: string, count: number) => number} */
function timeIn(text, count) {
  const [, result, seconds] = /(\d+)\n; ([\d.]+) s\n$/.exec(text) ?? [];
  if (Number(result) !== count) throw new Error(`wanted ${count}, and got ${text}`);
  return 1000 * Number(seconds);
}

async function opening() {
  const page = await browser.newPage();
  await page.goto(PAGE);
  await page.waitForFunction(() => document.querySelector("#solutions-summary h2"), null, {
    polling: 5,
  });
  note("page: from opening to 92", await page.evaluate(() => performance.now()));
  await page.close();
}

/** By a link, which runs nothing, so that the browser has not yet optimised the interpreter. */
async function ours() {
  const page = await browser.newPage();
  await page.goto(PAGE + JSON.parse(readFileSync("tests/version-1.json", "utf8")).link);
  await settle(page);
  await begin(page, PROGRAM);
  for (const [size, count] of /** @type {const} */ ([
    [8, 92],
    [10, 724],
  ])) {
    await settle(page);
    await begin(page, `,time (length (queens ${size}))`);
    await settle(page);
    note(
      `page: queens ${size}`,
      timeIn(await page.locator("#transcript .value").last().innerText(), count),
    );
  }
  return page;
}

/** @type {(page: Page, name: string, entry: string) => Promise<void>} */
async function stopping(page, name, entry) {
  await begin(page, entry);
  const [frame, stop] = await page.evaluate(async () => {
    let [longest, last] = [0, performance.now()];
    for (const end = last + 600; last < end; last = performance.now()) {
      await new Promise(requestAnimationFrame);
      longest = Math.max(longest, performance.now() - last);
    }
    if (document.body.dataset.state !== "busy") throw new Error("it ended before it was stopped");
    document.getElementById("stop")?.click();
    while (!document.querySelector("#transcript > :last-child")?.matches(".note")) {
      await new Promise((resume) => setTimeout(resume, 1));
    }
    return [longest, performance.now() - last];
  });
  note(`longest frame: ${name}`, frame ?? Number.NaN);
  note(`Stop: ${name}`, stop ?? Number.NaN);
  await settle(page);
}

async function biwa() {
  const page = await browser.newPage();
  await page.addScriptTag({ path: "node_modules/biwascheme/release/biwascheme-min.js" });
  const milliseconds = await page.evaluate((program) => {
    const scheme = new (Reflect.get(globalThis, "BiwaScheme").Interpreter)();
    scheme.evaluate(program);
    const start = performance.now();
    if (scheme.evaluate("(length (queens 8))") !== 92)
      throw new Error("BiwaScheme did not find 92");
    return performance.now() - start;
  }, PROGRAM);
  note("BiwaScheme: queens 8", milliseconds);
  await page.close();
}

for (let round = 0; round < ROUNDS; round++) {
  await opening();
  const page = await ours();
  await stopping(page, "queens 12", "(queens 12)");
  await stopping(page, "endless output", "(let loop ((n 0)) (display n) (newline) (loop (+ n 1)))");
  await stopping(page, "one huge number", "(expt 7 40000000)");
  await page.close();
  await biwa();
  const input = `${PROGRAM}\n,time (length (queens 10))\n`;
  note("command: queens 10", timeIn(execFileSync(COMMAND, { input, encoding: "utf8" }), 724));
}
await browser.close();

/** @type {(name: string) => number} */
const best = (name) => Math.min(...(times.get(name) ?? []));
console.log(`Milliseconds, best and worst of ${ROUNDS}`);
for (const [name, all] of times) {
  console.log(
    name.padEnd(36),
    ...[best(name), Math.max(...all)].map((it) => it.toFixed(0).padStart(6)),
  );
}
console.log(
  "queens 8, over BiwaScheme:",
  (best("page: queens 8") / best("BiwaScheme: queens 8")).toFixed(3),
);
console.log(
  "queens 10, over the command:",
  (best("page: queens 10") / best("command: queens 10")).toFixed(1),
);
