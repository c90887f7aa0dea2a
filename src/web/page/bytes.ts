/** From the most significant down, as masks are packed. */
export function bitAt(bytes: Uint8Array, index: number): number {
  return ((bytes[index >> 3] ?? 0) >> (7 - (index & 7))) & 1;
}

/** For what is shown before anyone has typed a passphrase. */
export const SAMPLE_KEY = new Uint8Array(32);
