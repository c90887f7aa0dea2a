/** The compiled library, which tools/npm.js puts in. */
declare module "passdoku.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
