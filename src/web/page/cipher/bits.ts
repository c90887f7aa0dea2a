/** A message, a keystream and their XOR, bit by bit. */

import { bitAt } from "../bytes";
import { input, make, part } from "../dom";

export const MOST_BYTES = 64;

function rowOf(name: string, byte: number): HTMLElement {
  const bits = Array.from({ length: 8 }, (_, i) => bitAt(Uint8Array.of(byte), i));
  const row = make(
    "div",
    `bits ${name}`,
    ...bits.map((bit) => make("span", bit ? "one" : "", String(bit))),
  );
  row.setAttribute("role", "img");
  row.setAttribute("aria-label", `${name} ${bits.join(" ")}`);
  return row;
}

export function showBits(keystream: Uint8Array): void {
  const bytes = Array.from(input("bits-message").value).flatMap((character) =>
    Array.from(new TextEncoder().encode(character), (byte, i) => ({
      byte,
      title: i ? "…" : character,
    })),
  );
  const columns = bytes.slice(0, MOST_BYTES).map(({ byte, title }, i) => {
    const mask = keystream[i] ?? 0;
    return make(
      "li",
      "",
      make("bdi", "", title === " " ? "␣" : title),
      rowOf("message", byte),
      rowOf("mask", mask),
      rowOf("ciphertext", byte ^ mask),
    );
  });
  part("bits").replaceChildren(...columns);
  part("bits-note").textContent =
    bytes.length > MOST_BYTES ? `These are the first ${MOST_BYTES} of ${bytes.length} bytes.` : "";
}
