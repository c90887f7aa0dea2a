/** From a passphrase to a key. */

import {
  between,
  bytes,
  data,
  options,
  OURS,
  refuseNew,
  text,
  wrongType,
  type Data,
} from "./arguments.js";
import { loadAndCall, type Answer, type Arguments } from "./library.js";

/** The cost of Argon2id. */
export interface Cost {
  /** In KiB; 65536 by default. */
  kdfMemory?: number | undefined;
  /** 3 by default. */
  kdfPasses?: number | undefined;
  /** 1 by default. */
  kdfLanes?: number | undefined;
}

export interface KeyOptions extends Cost {
  /** A text that makes the key your own. It is no secret: puzzles carry it. */
  salt?: string | undefined;
}

type KeyReply = KeyOptions & { keyCheck: string; printed: string };

const cost = between(1, 2 ** 32 - 1);

/** @internal */
export const COST = { kdfMemory: cost, kdfPasses: cost, kdfLanes: cost };

/** Not in private fields, which a browser's console shows. */
const secrets = new WeakMap<object, Arguments & { key: Uint8Array }>();

/** What a passphrase stands for. Only `bytes()` shows its secret. */
export class Key {
  /** Four hex digits that tell whether a passphrase was mistyped. */
  readonly check: string;
  /** As they are printed beside a recipe, such as `["key-check: 62d2", "salt: 'Week 1'"]`. */
  readonly settings: readonly string[];

  private constructor(token: symbol, answer: Answer<KeyReply>) {
    refuseNew(token, "a Key comes from key() or keyOfBytes()");
    const [{ printed, ...settings }, key] = answer;
    this.check = settings.keyCheck;
    this.settings = Object.freeze(printed.split("\n"));
    const texts = Object.entries(settings).map(([name, value]) => [name, String(value)] as const);
    secrets.set(this, { ...Object.fromEntries(texts), key });
    Object.freeze(this);
  }

  /** @internal */
  static of(answer: Answer<KeyReply>): Key {
    return new Key(OURS, answer);
  }

  /** A copy of its 32 secret bytes, for `keyOfBytes`. */
  bytes(): Uint8Array {
    return keyArguments(this, "this").key.slice();
  }
}

/**
 * The key and its settings.
 * @internal
 */
export function keyArguments(value: unknown, name: string): Arguments & { key: Uint8Array } {
  const found = secrets.get(value as object);
  if (!found) throw wrongType(value, name, "a Key");
  return found;
}

/**
 * Derives a key from a passphrase. That is slow on purpose, so do it once and keep the key.
 *
 * @example
 * const book = await key("tea for two", { salt: "my book" });
 */
export async function key(passphrase: Data, settings: KeyOptions = {}): Promise<Key> {
  const values = options(settings, { salt: text, ...COST });
  return Key.of(await loadAndCall("key", { ...values, secret: data(passphrase, "passphrase") }));
}

/** The key of 32 bytes, as from `key.bytes()`. Its puzzles carry its check, but no salt or cost. */
export async function keyOfBytes(secret: Uint8Array | ArrayBuffer): Promise<Key> {
  return Key.of(await loadAndCall("keyOfBytes", { secret: bytes(secret, "a key") }));
}
