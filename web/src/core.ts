// The WebAssembly module, unpacked from the page, and what it says there is.

import init, { contents } from "../generated/core.js";
import { fromBase64, unpack } from "./packing";
import type { Contents } from "./protocol";

export async function compileCore(packed: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await unpack(fromBase64(packed), Infinity));
}

/** Starts the page's own copy, which lexes, indents and decodes, but runs no program. */
export async function startCore(module: WebAssembly.Module): Promise<Contents> {
  await init({ module_or_path: module });
  return JSON.parse(contents());
}
