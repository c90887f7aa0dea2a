/** The part of platform/unicode.h that needs tables, which JavaScript has. */

import type { Memory } from "./memory";

const LONGEST_GRAPHEME = 256; // bytes; a symbol has far fewer
const encoder = new TextEncoder();
let segmenter: Intl.Segmenter | undefined; // it takes a while to make

function first(text: string): string {
  return (segmenter ??= new Intl.Segmenter()).segment(text).containing(0)?.segment ?? "";
}

function having(property: RegExp): (code: number) => boolean {
  return (code) => code >= 0 && property.test(String.fromCodePoint(code));
}

export function unicodeImports(memory: Memory): WebAssembly.ModuleImports {
  return {
    unicode_is_assigned: having(/\P{Cn}/u),
    unicode_is_control: having(/\p{Cc}/u),
    unicode_is_invisible: having(/[\p{Cc}\p{Cf}\p{Z}]/u),
    unicode_is_letter: having(/\p{L}/u),
    unicode_is_space: having(/[\t\p{Zs}]/u),

    utf8_grapheme(text: number, size: number): number {
      if (size === 1 || memory.bytes(text, 2).every((byte) => byte < 128)) return 1;
      const bytes = memory.bytes(text, Math.min(size, LONGEST_GRAPHEME));
      let [used, last] = [0, ""];
      for (const next of first(memory.text(text, bytes.length))) {
        const encoded = encoder.encode(next); // invalid bytes have turned into others
        const conjunct = last && /\p{Lo}/u.test(next) && first(last + next) === last;
        if (conjunct || encoded.some((byte, at) => byte !== bytes[used + at])) break;
        [used, last] = [used + encoded.length, next];
      }
      return used || 1;
    },

    /** A U+FFFD that was there before counts as a flaw too. */
    unicode_convert(utf8: number, from: number, at: number, size: number, flawed: number): number {
      const decoder = new TextDecoder(memory.string(from), { ignoreBOM: true });
      // Unless it is a stream, some versions of Node take Windows-1252 for Latin-1.
      const text = decoder.decode(memory.bytes(at, size), { stream: true }) + decoder.decode();
      if (flawed && text.includes("\ufffd")) memory.bytes(flawed, 1)[0] = 1;
      return encoder.encodeInto(text, memory.bytes(utf8, 3 * size)).written;
    },

    unicode_nfc(nfc: number, capacity: number, text: number, size: number): number {
      const normal = encoder.encode(memory.text(text, size).normalize("NFC"));
      memory.put(nfc, normal.subarray(0, capacity));
      return normal.fill(0).length;
    },
  };
}
