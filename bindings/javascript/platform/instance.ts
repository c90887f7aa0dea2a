/** The library as WebAssembly, joined to all that it needs of JavaScript. */

import wasm from "passdoku.wasm";
import { cryptoImports } from "./crypto";
import { jsonImports } from "./json";
import { kdfImports } from "./kdf";
import { Memory, type Runtime } from "./memory";
import { loadSodium } from "./sodium";
import { unicodeImports } from "./unicode";
import { xmlImports } from "./xml";

const ENOSYS = 52;

export async function compile(): Promise<WebAssembly.Module> {
  const [module] = await Promise.all([WebAssembly.compile(wasm), loadSodium()]);
  return module;
}

/** `ownImports` gives the functions that the caller's C declares with `import_name`. */
export function instantiate(
  module: WebAssembly.Module,
  ownImports: (memory: Memory) => WebAssembly.ModuleImports,
): [Runtime, Memory] {
  const memory: Memory = new Memory(() => runtime);
  const env = {
    ...ownImports(memory),
    ...cryptoImports(memory),
    ...kdfImports(memory),
    ...unicodeImports(memory),
    ...jsonImports(memory),
    ...xmlImports(memory),
  };
  // libc's formatting refers to files, but the library opens none.
  const wasi_snapshot_preview1 = new Proxy({}, { get: () => () => ENOSYS });
  const instance = new WebAssembly.Instance(module, { env, wasi_snapshot_preview1 });
  const runtime = instance.exports as unknown as Runtime;
  runtime._initialize();
  return [runtime, memory];
}
