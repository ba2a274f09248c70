// Uses the built page from its file, as a reader does.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, PAGE } from "../scripts/browser.js";
import { Tab } from "./tab.js";
import { withTab } from "./webdriver.js";

const browser = await launch();
after(() => browser.close());

/** A test with a browser profile of its own. It also fails on any script error or use of the network. */
export function scenario(name, body, { before, isRefused, ...options } = {}) {
  test(name, async (t) => {
    const context = await browser.newContext(options);
    t.after(() => context.close());
    context.setDefaultTimeout(60_000);
    if (before) await context.addInitScript(before);

    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      if (!/^(blob|data):/.test(request.url()) && !request.url().startsWith(PAGE))
        faults.push(request.url());
    });
    const open = async (fragment = "") => {
      const tab = new Tab(await context.newPage());
      tab.page.on("dialog", (dialog) => dialog.accept(tab.answer));
      await tab.page.goto(PAGE + fragment);
      if (!isRefused) await tab.settle();
      return tab;
    };

    await body(await open(), open);
    assert.deepEqual(faults, []);
  });
}

export async function inAnotherProfile(fragment = "") {
  const tab = new Tab(await browser.newPage());
  await tab.page.goto(PAGE + fragment);
  await tab.settle();
  return tab;
}

/** One that also runs in each of `OTHER_BROWSERS`, such as `firefox webkit`. */
export function mainScenario(name, body) {
  scenario(name, body);
  for (const other of process.env.OTHER_BROWSERS?.split(" ") ?? []) {
    test(`${name}, in ${other}`, () => withTab(other, PAGE, body));
  }
}

export const LAST = "(define (last-pair s) (if (null? (cdr s)) s (last-pair (cdr s))))";

export const ROWS_ONLY = `(define empty-board '())
(define (adjoin-position row k board) (cons row board))
(define (safe? k board) (not (memv (car board) (cdr board))))
`;

export const RIGHT = `(define empty-board '())
(define (adjoin-position row k board) (cons row board))
(define (safe? k board)
  (let walk ((others (cdr board)) (far 1))
    (or (null? others)
        (and (not (memv (abs (- (car board) (car others))) (list 0 far)))
             (walk (cdr others) (+ far 1))))))
`;

/** One that runs in Chromium and in Firefox, each without promise integration. */
export function scenarioWithoutPausing(name, body) {
  scenario(name, body, { before: WITHOUT_PAUSING });
  if (!process.env.OTHER_BROWSERS?.includes("firefox")) return;
  test(`${name}, in firefox`, () =>
    withTab("firefox without pausing", PAGE, async (tab) => {
      assert.equal(await tab.page.evaluate(() => "Suspending" in WebAssembly), false);
      await body(tab);
    }));
}

/** Makes the page's worker like that of a browser without promise integration. */
export const WITHOUT_PAUSING = () => {
  const older = "delete WebAssembly.Suspending; delete WebAssembly.promising;";
  globalThis.Blob = class extends Blob {
    constructor(parts, options) {
      super(options?.type === "text/javascript" ? [older, ...parts] : parts, options);
    }
  };
};

/** So that a test does not depend on the machine's speed, a worker has as long as it needs to stop. */
export const WITHOUT_DEADLINE = () => {
  const { setTimeout } = globalThis;
  globalThis.setTimeout = (act, delay) => setTimeout(act, delay === 150 ? 1e6 : delay);
};
