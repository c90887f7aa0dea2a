/** The part of platform/unicode.h that needs tables, which the browser has. */

import type { Memory } from "./memory";

const LONGEST_GRAPHEME = 256; // bytes; a symbol has far fewer
const encoder = new TextEncoder();

function having(property: RegExp): (code: number) => boolean {
  return (code) => code >= 0 && property.test(String.fromCodePoint(code));
}

export function unicodeImports(memory: Memory): WebAssembly.ModuleImports {
  const segmenter = new Intl.Segmenter();
  const first = (text: string): string => segmenter.segment(text).containing(0)?.segment ?? "";
  return {
    unicode_is_assigned: having(/\P{Cn}/u),
    unicode_is_control: having(/\p{Cc}/u),
    unicode_is_invisible: having(/[\p{Cc}\p{Cf}\p{Z}]/u),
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

    /** The page reads no secret from a file, so it never asks about flaws. */
    unicode_convert(utf8: number, encoding: number, bytes: number, size: number): number {
      const decoder = new TextDecoder(memory.string(encoding), { ignoreBOM: true });
      const converted = encoder.encode(decoder.decode(memory.bytes(bytes, size)));
      memory.put(utf8, converted);
      return converted.length;
    },

    unicode_nfc(nfc: number, capacity: number, text: number, size: number): number {
      const normal = encoder.encode(memory.text(text, size).normalize("NFC"));
      memory.put(nfc, normal.subarray(0, capacity));
      return normal.fill(0).length;
    },
  };
}
