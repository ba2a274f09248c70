// The cases of tests/language/, on the very module that is in the page.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { initSync, serve } from "../generated/core.js";

const top = fileURLToPath(new URL("../..", import.meta.url));
const below = (folder, recursive) =>
  readdirSync(join(top, folder), { recursive })
    .map((name) => `${folder}/${name}`)
    .filter((path) => statSync(join(top, path)).isFile());

// The module may pause only where the caller has allowed for it, so here no pause is ever due.
const outside = {
  isPauseDue: () => false,
  wasStopped: () => false,
  seconds: () => 0,
  seed: () => 0,
};
globalThis.outside = outside;
initSync({ module: readFileSync(join(top, "web/generated/core_bg.wasm")) });

function unmetExpectations(file, files) {
  const events = [];
  outside.order = () =>
    JSON.stringify({
      request: { method: "expectations", file },
      files,
      exercise: "",
      breaks: [],
      conditions: [],
      width: 80,
    });
  outside.emit = (json) => events.push(JSON.parse(json));
  serve();
  return events.at(-1).reply.value.expectations;
}

const files = [...below("tests/language", true), ...below("scheme", true)].map((path) => [
  path,
  readFileSync(join(top, path), "utf8"),
]);
for (const path of below("tests/language", false)) {
  test(path, () => assert.deepEqual(unmetExpectations(path, files), []));
}

test("an expectation that is not met is reported", () => {
  const [unmet] = unmetExpectations("false.scm", [["false.scm", "(+ 1 1) ; => 3\n"]]);
  assert.match(unmet, /false.scm:1: wanted/);
});
