/** platform/kdf.h. libsodium is the faster by far, but can only do one lane. */

import { argon2id } from "@noble/hashes/argon2.js";
import type { Memory } from "./memory";
import { call, wipeHeap } from "./sodium";

const KEY = 32;
const SALT = 16;
const ARGON2ID = 2; // crypto_pwhash_ALG_ARGON2ID13
/** Its memory ends at 2 GiB, and never shrinks. */
const MOST_KIB_OF_SODIUM = 2 ** 20;
const MOST_BYTES_OF_NOBLE = 2 ** 32 - 1;

interface Work {
  key: Uint8Array;
  password: Uint8Array;
  salt: Uint8Array;
  kib: number;
  passes: number;
  lanes: number;
}

function bySodium({ key, password, salt, kib, passes }: Work): boolean {
  const done = call(
    "crypto_pwhash",
    ...[{ out: key }, KEY, 0],
    ...[password, password.length, 0],
    ...[salt, passes, 0, 1024 * kib, ARGON2ID],
  );
  wipeHeap();
  return done;
}

function byNoble({ key, password, salt, kib, passes, lanes }: Work): boolean {
  const options = { m: kib, t: passes, p: lanes, dkLen: KEY, maxmem: MOST_BYTES_OF_NOBLE };
  try {
    const derived = argon2id(password, salt, options);
    key.set(derived);
    derived.fill(0);
    return true;
  } catch (error) {
    if (error instanceof RangeError) return false; // too much memory, for it or for the system
    throw error;
  }
}

export function kdfImports(memory: Memory): WebAssembly.ModuleImports {
  return {
    kdf_argon2id(key: number, password: number, size: number, salt: number, cost: number): boolean {
      const [kib = 0, passes = 0, lanes = 0] = memory.words(cost, 3);
      const derive = lanes === 1 && kib <= MOST_KIB_OF_SODIUM ? bySodium : byNoble;
      return derive({
        key: memory.bytes(key, KEY),
        password: memory.bytes(password, size),
        salt: memory.bytes(salt, SALT),
        kib,
        passes,
        lanes,
      });
    },
  };
}
