/**
 * Calls libsodium's own build for WebAssembly, which has a memory of its own. Its usual wrappers
 * would leave secrets there, load on import, and refuse Node 18. This build cannot wipe its stack,
 * so each call ends by putting that memory back as it was at the start, which also frees it.
 */

import load, { type Sodium } from "libsodium-sumo";
import { allocated } from "./memory";
import { fillRandomly } from "./random";

/** An array goes as a pointer. A 64-bit number goes as two, the low half first. */
type Argument = number | Uint8Array | { out: Uint8Array };

let sodium: Sodium;
/** Its memory once it has started, without the zeros at the end. */
let initial: Uint8Array;

function getRandomValue(): number {
  const bytes = new Uint8Array(4);
  fillRandomly(bytes);
  return new DataView(bytes.buffer).getUint32(0);
}

function invoke(name: string, ...values: number[]): number {
  const exported = sodium[`_${name}`];
  if (!exported) throw new Error(`libsodium has no ${name}`);
  return exported(...values);
}

export async function loadSodium(): Promise<void> {
  sodium = await load({ getRandomValue });
  if (invoke("sodium_init") < 0) throw new Error("libsodium cannot start");
  const last = new Int32Array(sodium.HEAPU8.buffer).findLastIndex((word) => word !== 0);
  initial = sodium.HEAPU8.slice(0, 4 * (last + 1));
}

/** Returns whether the function returned 0. Each `out` is copied in and back. */
export function call(name: string, ...values: Argument[]): boolean {
  const results: [Uint8Array, number][] = [];
  let end = 0;
  const pass = (value: Argument): number => {
    if (typeof value === "number") return value;
    const bytes = "out" in value ? value.out : value;
    const at = allocated(invoke("malloc", bytes.length));
    sodium.HEAPU8.set(bytes, at);
    end = Math.max(end, at + bytes.length);
    if ("out" in value) results.push([bytes, at]);
    return at;
  };
  try {
    const status = invoke(name, ...values.map(pass));
    for (const [bytes, at] of results) bytes.set(sodium.HEAPU8.subarray(at, at + bytes.length));
    return status === 0;
  } finally {
    sodium.HEAPU8.fill(0, initial.length, end).set(initial);
  }
}

/** After a function that allocates for itself. */
export function wipeHeap(): void {
  sodium.HEAPU8.fill(0, initial.length);
}
