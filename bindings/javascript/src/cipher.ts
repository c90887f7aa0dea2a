/** The EXPERIMENTAL toy cipher. It is unreviewed; do not use it for real secrets. */

import {
  between,
  data,
  flag,
  MOST_INT,
  onProgress,
  options,
  serial,
  text,
  type Data,
  type Progress,
} from "./arguments.js";
import type { Base } from "./generate.js";
import { COST, keyArguments, type Cost, type Key } from "./key.js";
import { BOX, type BoxOptions } from "./layout.js";
import { loadAndCall, type Arguments } from "./library.js";

/** EXPERIMENTAL. The size is 49 by default. */
export interface KeystreamOptions extends BoxOptions, Progress {
  /** "mask" (the default), "repeat", "xor:2", "neumann", "whitened" or "chacha20"; or a chain. */
  design?: string | undefined;
  /** The masks' solution; "standard" by default. */
  base?: Base | undefined;
}

/** EXPERIMENTAL. The size is 49 by default. */
export interface EncryptOptions extends BoxOptions, Cost, Progress {
  /** "whitened" (the default) is slow, "hashed" is fast, and "mask" gives the message away. */
  mode?: "whitened" | "hashed" | "mask" | undefined;
  /** The bytes are then text that can be pasted. */
  armor?: boolean | undefined;
}

/** EXPERIMENTAL. */
export interface DecryptOptions extends Progress {
  /** The most that a file may ask for; by default 1 GiB, 16 passes and 16 lanes. */
  kdfLimit?: Cost | undefined;
}

const KEYSTREAM = { ...BOX, design: text, base: text, onProgress };
const ENCRYPTING = { ...BOX, ...COST, mode: text, armor: flag, onProgress };
const DECRYPTING = {
  kdfLimit: (value: unknown, name: string) => options(value, COST, name),
  onProgress,
};

/**
 * EXPERIMENTAL, and not for real secrets. The masks of a key's keystream puzzles, joined, or what a
 * `design` makes of them.
 * @experimental
 */
export async function keystream(
  key: Key,
  length: number,
  settings: KeystreamOptions = {},
): Promise<Uint8Array> {
  const [, bytes] = await loadAndCall("keystream", {
    ...keyArguments(key, "key"),
    length: between(0, MOST_INT)(length, "length"),
    ...options(settings, KEYSTREAM),
  });
  return bytes;
}

/**
 * EXPERIMENTAL. The recipe with which `generate` makes the puzzle of a keystream's mask, from 1.
 * @experimental
 */
export async function keystreamRecipe(
  settings: BoxOptions & { number?: number | bigint | undefined } = {},
): Promise<string> {
  const values = options(settings, { ...BOX, number: serial });
  return (await loadAndCall<{ line: string }>("keystreamRecipe", values))[0].line;
}

function stream(content: Data, passphrase: Data): Arguments {
  return { secret: data(passphrase, "passphrase"), input: data(content, "data") };
}

/**
 * EXPERIMENTAL, and not for real secrets. Encrypts under a fresh random salt, to the file that the
 * command writes.
 * @experimental
 */
export async function encrypt(
  message: Data,
  passphrase: Data,
  settings: EncryptOptions = {},
): Promise<Uint8Array> {
  const values = { ...options(settings, ENCRYPTING), ...stream(message, passphrase) };
  return (await loadAndCall("encrypt", values))[1];
}

/**
 * EXPERIMENTAL, and not for real secrets. Decrypts a file, armored or not. It gives nothing unless
 * all of it is authentic.
 * @experimental
 */
export async function decrypt(
  file: Data,
  passphrase: Data,
  settings: DecryptOptions = {},
): Promise<Uint8Array> {
  const values = { ...options(settings, DECRYPTING), ...stream(file, passphrase) };
  return (await loadAndCall("decrypt", values))[1];
}
