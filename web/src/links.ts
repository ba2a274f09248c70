// A program in the fragment of a link: `#v1.`, and then packed JSON.

import { fromBase64, pack, toBase64, unpack } from "./packing";

export interface Shared {
  exercise: string;
  text: string;
}

const MAX_BYTES = 1 << 20;

export async function toFragment({ exercise, text }: Shared): Promise<string> {
  const bytes = new TextEncoder().encode(JSON.stringify({ exercise, text }));
  if (bytes.length > MAX_BYTES) {
    throw new Error("This program is too long for a link. Download it instead.");
  }
  return `#v1.${toBase64(await pack(bytes))}`;
}

/** Throws an error for the reader, if the link cannot be read. */
export async function fromFragment(fragment: string): Promise<Shared> {
  const [, version, packed = ""] = /^#v(\d+)\.(.*)$/s.exec(fragment) ?? [];
  if (Number(version) > 1) {
    throw new Error("This link was made by a later version of the playground than this one.");
  }
  try {
    const bytes = await unpack(fromBase64(packed), MAX_BYTES);
    const { exercise, text } = JSON.parse(new TextDecoder().decode(bytes));
    if (typeof exercise === "string" && typeof text === "string") return { exercise, text };
  } catch {
    // Whatever is wrong with it, the advice is the same.
  }
  throw new Error(
    "This link is damaged, perhaps cut short, so its program cannot be shown. Ask for it again.",
  );
}
