/** The compiled library, which tools/page.js puts in. */
declare module "passdoku.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
