// The page, as a reader uses it.

import { readFileSync } from "node:fs";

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
    await this.page.focus("#editor .cm-content");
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
    return (await this.texts("#transcript > :not(.entry, .input, .reminder)")).join("").trim();
  }

  texts(selector) {
    return this.page.evaluate(
      (it) => [...document.querySelectorAll(it)].map((one) => one.textContent),
      selector,
    );
  }

  /** A click in the margin, at the first line that has this in it. */
  async mark(words) {
    const line = (await this.texts("#editor .cm-line")).findIndex((text) => text.includes(words));
    await this.page.click(`#editor .cm-lineNumbers .cm-gutterElement:nth-child(${line + 2})`);
  }

  open(name, contents) {
    return this.openAll({ [name]: contents });
  }

  async openAll(files) {
    const chosen = Object.entries(files).map(([name, contents]) => ({
      name,
      buffer: Buffer.from(contents),
      mimeType: "text/plain",
    }));
    await this.page.setInputFiles("#file-chooser", chosen);
    await this.page.waitForFunction(() => document.getElementById("file-chooser").value === "");
    await this.settle();
  }

  async rename(name) {
    this.answer = name;
    await this.page.$eval("#rename", (it) => it.click());
    await this.settle();
  }

  fillStorage() {
    return this.page.evaluate(() => {
      for (let size = 1 << 22; size >= 1; size >>= 1) {
        try {
          localStorage.setItem(`filler ${size}`, "x".repeat(size));
        } catch {}
      }
    });
  }

  /** Whether all that a selector finds is in the window, is on top, and is not cut short. */
  isOnScreen(selector) {
    return this.page.$$eval(
      selector,
      (all) =>
        all.length > 0 &&
        all.every((it) => {
          const { left, top, right, bottom } = it.getBoundingClientRect();
          const corners = [
            [left + 4, top + 4],
            [right - 4, bottom - 4],
          ];
          const isOnTop = corners.every(([x, y]) => it.contains(document.elementFromPoint(x, y)));
          return isOnTop && it.scrollWidth <= it.clientWidth + 1;
        }),
    );
  }

  async link() {
    await this.press("Share");
    await this.page.waitForSelector("dialog[open]");
    const { hash } = new URL(await this.page.inputValue("#link"));
    await this.press("Close");
    return hash;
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
    const bytes = readFileSync(await file.path());
    return { name: file.suggestedFilename(), text: bytes.toString(), bytes };
  }

  async program() {
    return (await this.download()).text;
  }

  async zip() {
    return (await this.download("Download all")).bytes;
  }

  /** The exercises that the list shows as done. */
  async ticked() {
    const options = await this.texts("#exercise option");
    return options.filter((it) => it.includes("✓")).map((it) => it.split(" ")[0]);
  }

  /** The open exercise and program. */
  place() {
    return this.page.evaluate(() =>
      ["exercise", "program"].map((id) => document.getElementById(id).value).join(" "),
    );
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }
}
