/** The library as WebAssembly, joined to all that it needs of JavaScript. */

import wasm from "passdoku.wasm";
import { cryptoImports, ready } from "./crypto";
import { jsonImports } from "./json";
import { Memory, type Runtime } from "./memory";
import { unicodeImports } from "./unicode";
import { xmlImports } from "./xml";

const ENOSYS = 52;

export async function compile(): Promise<WebAssembly.Module> {
  await ready;
  return WebAssembly.compile(wasm);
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
