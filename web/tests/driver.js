// Uses the built page from its file, as a reader does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch, PAGE } from "../scripts/browser.js";

const browser = await launch();
after(() => browser.close());

export class Tab {
  constructor(page) {
    this.page = page;
  }

  async settle() {
    await this.page.waitForSelector("body:not([data-state=busy])");
  }

  async press(name) {
    await this.page.getByRole("button", { name, exact: true }).click();
    await this.settle();
  }

  async view(name) {
    await this.page.getByRole("tab", { name }).click();
    await this.settle();
  }

  async choose(id, value) {
    await this.page.selectOption(`#${id}`, value);
    await this.settle();
  }

  async write(text) {
    await this.page.click("#editor .cm-content");
    await this.page.keyboard.press("Control+a");
    await this.page.keyboard.insertText(text);
  }

  async run(text) {
    await this.write(text);
    await this.press("Run");
  }

  /** Enters something at the REPL, and does not wait for it. */
  async begin(entry) {
    await this.page.focus("#prompt .cm-content");
    await this.page.keyboard.insertText(entry);
    await this.page.keyboard.press("Enter");
  }

  /** Gives what the REPL shows after the entry. */
  async enter(entry) {
    await this.press("Clear");
    await this.begin(entry);
    await this.settle();
    const shown = await this.page.locator("#transcript > :not(.entry, .input)").allTextContents();
    return shown.join("").trim();
  }

  text(selector) {
    return this.page.locator(selector).textContent();
  }

  async shows(selector, pattern) {
    await this.page.locator(selector).filter({ hasText: pattern }).waitFor();
  }

  board(view) {
    return this.page.getAttribute(`#${view}-board svg`, "aria-label");
  }

  async download(name = "Download") {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
  }

  async program() {
    return (await this.download()).text;
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }
}

/** A test with a browser profile of its own. It also fails on any script error or use of the network. */
export function scenario(name, body, { before, ...options } = {}) {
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
      tab.page.on("dialog", (dialog) => dialog.accept());
      await tab.page.goto(PAGE + fragment);
      await tab.settle();
      return tab;
    };

    await body(await open(), open);
    assert.deepEqual(faults, []);
  });
}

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
