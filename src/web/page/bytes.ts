export function fromHex(hex: string): Uint8Array<ArrayBuffer> {
  return new Uint8Array(hex.length / 2).map((_, i) => parseInt(hex.slice(2 * i, 2 * i + 2), 16));
}

/** From the most significant down, as masks are packed. */
export function bitAt(bytes: Uint8Array, index: number): number {
  return ((bytes[index >> 3] ?? 0) >> (7 - (index & 7))) & 1;
}

/** For what is shown before anyone has typed a passphrase. */
export const SAMPLE_KEY = new Uint8Array(32);
