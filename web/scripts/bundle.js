// Puts the page, its style, its scripts and the interpreter into dist/index.html.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { buildSync } from "esbuild";
import { licences } from "./licences.js";

const MAX_BYTES = 4_000_000;

/** @type {Set<string>} */
const inputs = new Set();

/**
 * @param {string} entry
 * @param {Record<string, string>} define
 * @returns {string}
 */
function bundle(entry, define = {}) {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    legalComments: "none",
    target: "es2022",
    define,
  });
  for (const input of Object.keys(metafile.inputs)) inputs.add(input);
  return outputFiles[0]?.text ?? "";
}

const worker = bundle("src/worker/main.ts");
const script = bundle("src/main.ts", { WORKER_SOURCE: JSON.stringify(worker) });
const style = bundle("src/styles/page.css");
const core = deflateSync(readFileSync("generated/core_bg.wasm"), { level: 9 }).toString("base64");

// The browser then refuses any other script, and any use of the network.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
  "style-src 'unsafe-inline'",
  "img-src data:",
  "worker-src blob:",
].join("; ");

const notices = licences(inputs, { target: "wasm32-unknown-unknown", feature: "playground" });
const scripts = [
  `<script type="application/octet-stream" id="core">${core}</script>`,
  `<script>${script}</script>`,
  `<script type="text/plain" id="licences">\n${notices}</script>`,
].join("\n");

// With functions, since a replacement that is a string gives `$` a meaning.
const page = readFileSync("src/index.html", "utf8")
  .replace("{{policy}}", () => policy)
  .replace("<!-- {{style}} -->", () => `<style>${style}</style>`)
  .replace("<!-- {{scripts}} -->", () => scripts);

const bytes = Buffer.byteLength(page);
if (bytes > MAX_BYTES) throw new Error(`the page has ${bytes} bytes, of ${MAX_BYTES} allowed`);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/index.html", page);
writeFileSync("dist/licences.txt", notices);
console.log(`web/dist/index.html: ${(bytes / 1e6).toFixed(1)} MB`);
