// The licences of all that is in the page or the command, which must go wherever a copy of it does.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** @typedef {{ target: string, feature: string }} Build */

/**
 * @param {Build} build
 * @returns {[name: string, folder: string][]}
 */
function crates({ target, feature }) {
  const features = [
    "--manifest-path",
    "../Cargo.toml",
    "--no-default-features",
    "--features",
    feature,
  ];
  /** @param {string[]} words */
  const cargo = (words) =>
    execFileSync("cargo", [...words, ...features, "--quiet"], { encoding: "utf8", maxBuffer: 1e8 });
  const tree = cargo([
    "tree",
    "--package",
    "sicp-run",
    "--target",
    target,
    "--edges",
    "normal,no-proc-macro",
    "--prefix",
    "none",
  ]);
  const used = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ name: string, version: string, manifest_path: string }[]} */
  const all = JSON.parse(
    cargo(["metadata", "--format-version", "1", "--filter-platform", target]),
  ).packages;
  return all
    .filter(({ name, version }) => used.has(`${name} v${version}`))
    .map(({ name, manifest_path }) => [name, dirname(manifest_path)]);
}

/**
 * @param {Iterable<string>} inputs The files that went into the bundles.
 * @param {Build} build
 * @returns {string}
 */
export function licences(inputs, build) {
  const folders = new Map(crates(build));
  for (const input of inputs) {
    const [folder, name] = /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input) ?? [];
    if (folder && name) folders.set(name, folder);
  }

  /** @type {Map<string, string[]>} */
  const users = new Map();
  for (const [name, folder] of folders) {
    /** @param {boolean} recursive */
    const find = (recursive) =>
      readdirSync(folder, { recursive, encoding: "utf8" }).filter((file) =>
        /^(licen[cs]e|copyright)/i.test(basename(file)),
      );
    const files = find(find(false).length === 0);
    if (files.length === 0) {
      const [, licence] =
        /^license = "(.*)"/m.exec(readFileSync(join(folder, "Cargo.toml"), "utf8")) ?? [];
      const text = `This has no licence file. Its manifest gives the licence as ${licence}.`;
      users.set(text, [...(users.get(text) ?? []), name]);
    }
    // Where there is a choice, it is MIT.
    const hasMit = files.some((file) => /mit/i.test(file));
    for (const file of files.filter((file) => !(hasMit && /apache/i.test(file)))) {
      const text = readFileSync(join(folder, file), "utf8").trim();
      users.set(text, [...(users.get(text) ?? []), name]);
    }
  }
  return [...users].map(([text, names]) => `== ${names.join(", ")}\n\n${text}\n`).join("\n");
}
