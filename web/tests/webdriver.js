// Firefox and WebKit, as a system has them. Playwright drives only builds of its own, so these are
// driven by WebDriver, with as much of Playwright's interface as the main tests use.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Tab } from "./tab.js";

const BROWSERS = {
  firefox: ["geckodriver", { "moz:firefoxOptions": { args: ["-headless"] } }],
  "firefox without pausing": [
    "geckodriver",
    {
      "moz:firefoxOptions": {
        args: ["-headless"],
        prefs: { "javascript.options.wasm_js_promise_integration": false },
      },
    },
  ],
  webkit: ["WebKitWebDriver", {}],
};
const KEYS = { Control: "\uE009", Enter: "\uE007", Tab: "\uE004" };

async function until(find) {
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(30)) {
    const found = await find();
    if (found) return found;
  }
  throw new Error(`timed out in ${find}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

class Page {
  keyboard = {
    press: (chord) => {
      const keys = chord.split("+").map((key) => KEYS[key] ?? key);
      const strokes = (type, values) => values.map((value) => ({ type, value }));
      const actions = [...strokes("keyDown", keys), ...strokes("keyUp", keys.toReversed())];
      return this.send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    insertText: (text) =>
      this.evaluate((text) => {
        const event = new Event("paste", { bubbles: true, cancelable: true });
        event.clipboardData = { getData: () => text };
        document.activeElement.dispatchEvent(event);
      }, text),
  };

  constructor(send) {
    this.send = send;
  }

  evaluate(act, ...args) {
    return this.send("/execute/sync", { script: `return (${act})(...arguments)`, args });
  }

  waitForSelector(selector) {
    return until(() => this.evaluate((it) => document.querySelector(it), selector));
  }

  async clickOn(element) {
    await this.send(`/element/${Object.values(element)[0]}/click`, {});
  }

  async click(selector) {
    await this.clickOn(await this.waitForSelector(selector));
  }

  getByRole(_role, { name }) {
    const find = (name) =>
      [...document.querySelectorAll("button")].find(
        (it) => it.textContent === name && it.offsetParent,
      );
    return { click: async () => this.clickOn(await until(() => this.evaluate(find, name))) };
  }

  locator(selector) {
    const text = (it) => document.querySelector(it)?.textContent;
    const textContent = () => this.evaluate(text, selector);
    const filter = ({ hasText }) => ({
      waitFor: () => until(async () => (await textContent())?.includes(hasText)),
    });
    return { textContent, filter };
  }

  focus(selector) {
    return this.evaluate((it) => document.querySelector(it).focus(), selector);
  }

  getAttribute(selector, name) {
    return this.evaluate(
      (it, name) => document.querySelector(it).getAttribute(name),
      selector,
      name,
    );
  }

  fill(selector, value) {
    const set = (selector, value) =>
      Object.assign(document.querySelector(selector), { value }).dispatchEvent(new Event("change"));
    return this.evaluate(set, selector, value);
  }

  selectOption(selector, value) {
    return this.fill(selector, value);
  }

  reload() {
    return this.send("/refresh", {});
  }
}

/** Opens an address in a new profile, for as long as `use` takes. */
export async function withTab(browser, url, use) {
  const [command, alwaysMatch] = BROWSERS[browser];
  const port = await freePort();
  // Firefox will not run as root in another user's home, which is what a job's container has.
  const HOME = mkdtempSync(join(tmpdir(), "home-"));
  const env = { ...process.env, HOME };
  const driver = spawn(command, [`--port=${port}`], { stdio: "ignore", env });
  await once(driver, "spawn");
  const send = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };

  let session;
  try {
    await until(() => send("/status", undefined, "GET").catch(() => null));
    session = `/session/${(await send("/session", { capabilities: { alwaysMatch } })).sessionId}`;
    const page = new Page((path, body) => send(session + path, body));
    await page.send("/url", { url });
    const tab = new Tab(page);
    await tab.settle();
    await use(tab);
  } finally {
    if (session) await send(session, undefined, "DELETE").catch(() => null);
    driver.kill();
    rmSync(HOME, { recursive: true, force: true, maxRetries: 5 });
  }
}
