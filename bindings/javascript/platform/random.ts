/** The system's random numbers. */

interface Source {
  getRandomValues(array: Uint8Array): unknown;
}

let source: Source = globalThis.crypto;

/** For node.ts, since Node 18 has no global `crypto`. */
export function useRandomSource(other: Source): void {
  source = other;
}

export function fillRandomly(bytes: Uint8Array): void {
  source.getRandomValues(bytes);
}
