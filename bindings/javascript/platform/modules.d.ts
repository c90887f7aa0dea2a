/** The compiled library, which tools/npm.js puts in. */
declare module "passdoku.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** As much of Emscripten's module as sodium.ts uses. The package has no types. */
declare module "libsodium-sumo" {
  export type Sodium = { HEAPU8: Uint8Array } & Record<
    `_${string}`,
    ((...values: number[]) => number) | undefined
  >;
  export default function load(options: { getRandomValue(): number }): Promise<Sodium>;
}
