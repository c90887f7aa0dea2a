/** platform/crypto.h, kdf.h and encoding.h, on libsodium's own build for browsers. */

import sodium from "libsodium-wrappers-sumo";
import type { Memory } from "./memory";

const KEY = 32;
const HASH = 32;
const SALT = 16;
const NONCE = 24;
const TAG = 16;

export const ready: Promise<void> = sodium.ready;

/** libsodium throws where its C returns -1. */
function succeeds(action: () => void): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

export function cryptoImports(memory: Memory): WebAssembly.ModuleImports {
  const bytes = memory.bytes.bind(memory);
  const handOver = (at: number, secret: Uint8Array): void => {
    memory.put(at, secret);
    secret.fill(0);
  };

  return {
    crypto_random(at: number, size: number): void {
      handOver(at, sodium.randombytes_buf(size));
    },

    crypto_equal: (a: number, b: number, size: number): boolean =>
      sodium.memcmp(bytes(a, size), bytes(b, size)),

    crypto_digest(digest: number, digestSize: number, message: number, size: number): void {
      handOver(digest, sodium.crypto_generichash(digestSize, bytes(message, size), null));
    },

    crypto_mac(
      mac: number,
      key: number,
      prefix: number,
      prefixSize: number,
      message: number,
      size: number,
    ): void {
      const state = sodium.crypto_generichash_init(bytes(key, KEY), HASH);
      sodium.crypto_generichash_update(state, bytes(prefix, prefixSize));
      sodium.crypto_generichash_update(state, bytes(message, size));
      handOver(mac, sodium.crypto_generichash_final(state, HASH));
    },

    crypto_chacha(at: number, size: number, key: number, counter: number): void {
      const [zeros, nonce] = [new Uint8Array(size), new Uint8Array(12)];
      handOver(
        at,
        sodium.crypto_stream_chacha20_ietf_xor_ic(zeros, nonce, counter, bytes(key, KEY)),
      );
    },

    crypto_seal(
      sealed: number,
      tag: number,
      plain: number,
      size: number,
      key: number,
      nonce: number,
      bound: number,
    ): void {
      const box = sodium.crypto_aead_xchacha20poly1305_ietf_encrypt_detached(
        bytes(plain, size),
        bytes(bound, HASH),
        null,
        bytes(nonce, NONCE),
        bytes(key, KEY),
      );
      memory.put(sealed, box.ciphertext);
      memory.put(tag, box.mac);
    },

    crypto_unseal: (
      plain: number,
      sealed: number,
      size: number,
      tag: number,
      key: number,
      nonce: number,
      bound: number,
    ): boolean =>
      succeeds(() => {
        handOver(
          plain,
          sodium.crypto_aead_xchacha20poly1305_ietf_decrypt_detached(
            null,
            bytes(sealed, size),
            bytes(tag, TAG),
            bytes(bound, HASH),
            bytes(nonce, NONCE),
            bytes(key, KEY),
          ),
        );
      }),

    kdf_argon2id(key: number, password: number, size: number, salt: number, cost: number): boolean {
      const [kib = 0, passes = 0, lanes] = memory.words(cost, 3);
      const algorithm = sodium.crypto_pwhash_ALG_ARGON2ID13;
      return (
        lanes === 1 &&
        succeeds(() => {
          handOver(
            key,
            sodium.crypto_pwhash(
              KEY,
              bytes(password, size),
              bytes(salt, SALT),
              passes,
              1024 * kib,
              algorithm,
            ),
          );
        })
      );
    },

    hex_encode(hex: number, at: number, size: number): void {
      memory.putString(hex, sodium.to_hex(bytes(at, size)));
    },

    hex_decode(at: number, hex: number, size: number): boolean {
      const digits = memory.text(hex, 2 * size);
      const valid = /^[0-9a-f]*$/i.test(digits); // libsodium would stop early at others
      if (valid) memory.put(at, sodium.from_hex(digits));
      return valid;
    },

    base64_encode(text: number, at: number, size: number): number {
      const encoded = sodium.to_base64(bytes(at, size), sodium.base64_variants.ORIGINAL);
      memory.putString(text, encoded);
      return encoded.length;
    },

    base64_decode: (at: number, size: number, text: number, length: number): boolean =>
      bytes(text, length).every((byte) => byte < 128) &&
      succeeds(() => {
        const decoded = sodium.from_base64(
          memory.text(text, length),
          sodium.base64_variants.ORIGINAL,
        );
        memory.put(at, decoded);
        memory.words(size, 1)[0] = decoded.length;
      }),
  };
}
