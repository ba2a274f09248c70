import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import fc from "fast-check";

fc.configureGlobal({ seed: 242, numRuns: 200 });

function source(path) {
  const entryPoints = [fileURLToPath(new URL(`../src/${path}.ts`, import.meta.url))];
  const { text } = buildSync({ entryPoints, bundle: true, format: "esm", write: false })
    .outputFiles[0];
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}

const { fromFragment, toFragment } = await source("links");
const { Backlog, ROOM } = await source("worker/backlog");
const { Shelf } = await source("shelf");

const shared = fc.record({
  exercise: fc.string(),
  text: fc.string({ unit: "binary", size: "medium" }),
});

test("a link gives back its program", () =>
  fc.assert(
    fc.asyncProperty(shared, async (program) => {
      assert.deepEqual(await fromFragment(await toFragment(program)), { ...program });
    }),
  ));

test("a damaged link never gives another program", () =>
  fc.assert(
    fc.asyncProperty(
      shared,
      fc.nat(),
      fc.constantFrom("", "A", "%", "x9"),
      async (program, at, patch) => {
        const whole = await toFragment(program);
        const place = 4 + (at % (whole.length - 4));
        const read = await fromFragment(
          whole.slice(0, place) + patch + whole.slice(place + 1),
        ).catch((error) => error);
        if (read instanceof Error) assert.match(read.message, /damaged/);
        else assert.deepEqual(read, { ...program });
      },
    ),
  ));

test("a flood is cut to its end, and the cut is marked", () => {
  const chunk = fc
    .tuple(fc.constantFrom("a", "bc\n", "\n"), fc.nat(ROOM / 20))
    .map(([text, n]) => text.repeat(n));
  const property = fc.property(fc.array(chunk), (chunks) => {
    const backlog = new Backlog();
    for (const text of chunks) backlog.add({ kind: "printed", text });
    const { outputs } = backlog.take();
    const [sent, all] = [outputs.map(({ text }) => text ?? "").join(""), chunks.join("")];
    assert.ok(all.endsWith(sent) && sent.length <= ROOM);
    assert.equal(outputs[0]?.kind === "gap", sent !== all);
  });
  fc.assert(property);
});

test("two tabs that never hear of each other both keep their last text", () => {
  const edit = fc.tuple(fc.nat(1), fc.constantFrom("a.scm", "b"));
  const property = fc.property(fc.array(edit, { size: "medium" }), (edits) => {
    const records = new Map();
    const storage = {
      get length() {
        return records.size;
      },
      key: (at) => [...records.keys()][at],
      getItem: (key) => records.get(key) ?? null,
      setItem: (key, record) => records.set(key, record),
      removeItem: (key) => records.delete(key),
    };
    const open = () => new Shelf(() => storage, new Set(), { unsaved() {}, clashed() {} });
    const tabs = [open(), open()];
    const last = new Map();
    for (const [number, [tab, file]] of edits.entries()) {
      tabs[tab].put({ file, text: `text ${number}` });
      last.set(`${tab} ${file}`, `text ${number}`);
    }
    const texts = open()
      .all()
      .map(({ text }) => text);
    for (const text of last.values()) assert.ok(texts.includes(text));
  });
  fc.assert(property);
});
