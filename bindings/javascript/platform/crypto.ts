/** platform/crypto.h and encoding.h, on libsodium as in the native build. */

import type { Memory } from "./memory";
import { fillRandomly } from "./random";
import { call } from "./sodium";

const KEY = 32;
const HASH = 32;
const NONCE = 24;
const TAG = 16;
const NULL = 0;
const ZERO_NONCE = new Uint8Array(12);
const PADDED_BASE64 = 1; // sodium_base64_VARIANT_ORIGINAL

export function cryptoImports(memory: Memory): WebAssembly.ModuleImports {
  const bytes = memory.bytes.bind(memory);
  const out = (at: number, size: number): { out: Uint8Array } => ({ out: bytes(at, size) });

  return {
    crypto_random(at: number, size: number): void {
      fillRandomly(bytes(at, size));
    },

    /** This build has no sodium_memcmp, but the sizes of tags each have a function. */
    crypto_equal: (a: number, b: number, size: number): boolean =>
      call(`crypto_verify_${size}`, bytes(a, size), bytes(b, size)),

    crypto_digest(digest: number, digestSize: number, message: number, size: number): void {
      const input = [bytes(message, size), size, 0];
      call("crypto_generichash", out(digest, digestSize), digestSize, ...input, NULL, 0);
    },

    crypto_mac(
      mac: number,
      key: number,
      prefix: number,
      prefixSize: number,
      message: number,
      size: number,
    ): void {
      const whole = new Uint8Array(prefixSize + size);
      whole.set(bytes(prefix, prefixSize));
      whole.set(bytes(message, size), prefixSize);
      call(
        "crypto_generichash",
        out(mac, HASH),
        HASH,
        whole,
        whole.length,
        0,
        bytes(key, KEY),
        KEY,
      );
      whole.fill(0);
    },

    crypto_chacha(at: number, size: number, key: number, counter: number): void {
      const zeros = [bytes(at, size).fill(0), size, 0]; // only the XOR form takes a counter
      const secret = [ZERO_NONCE, counter, bytes(key, KEY)];
      call("crypto_stream_chacha20_ietf_xor_ic", out(at, size), ...zeros, ...secret);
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
      call(
        "crypto_aead_xchacha20poly1305_ietf_encrypt_detached",
        ...[out(sealed, size), out(tag, TAG), NULL],
        ...[bytes(plain, size), size, 0],
        ...[bytes(bound, HASH), HASH, 0],
        ...[NULL, bytes(nonce, NONCE), bytes(key, KEY)],
      );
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
      call(
        "crypto_aead_xchacha20poly1305_ietf_decrypt_detached",
        ...[out(plain, size), NULL],
        ...[bytes(sealed, size), size, 0, bytes(tag, TAG)],
        ...[bytes(bound, HASH), HASH, 0],
        ...[bytes(nonce, NONCE), bytes(key, KEY)],
      ),

    hex_encode(hex: number, at: number, size: number): void {
      call("sodium_bin2hex", out(hex, 2 * size + 1), 2 * size + 1, bytes(at, size), size);
    },

    hex_decode: (at: number, hex: number, size: number): boolean =>
      call("sodium_hex2bin", out(at, size), size, bytes(hex, 2 * size), 2 * size, NULL, NULL, NULL),

    base64_encode(text: number, at: number, size: number): number {
      const room = 4 * Math.ceil(size / 3) + 1;
      call("sodium_bin2base64", out(text, room), room, bytes(at, size), size, PADDED_BASE64);
      return room - 1;
    },

    base64_decode(at: number, size: number, text: number, length: number): boolean {
      const room = 3 * Math.floor(length / 4);
      return (
        bytes(text, length).every((byte) => byte < 128) &&
        call(
          "sodium_base642bin",
          ...[out(at, room), room],
          ...[bytes(text, length), length, NULL],
          ...[out(size, 4), NULL, PADDED_BASE64],
        )
      );
    },
  };
}
