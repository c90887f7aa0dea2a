/** Runs the library off the page's thread, a request at a time. */

import wasm from "passdoku.wasm";
import { cryptoImports, ready } from "./crypto";
import { jsonImports } from "./json";
import { allocated, Memory, type Runtime } from "./memory";
import type { Argument, Method, Report, Request } from "./protocol";
import { unicodeImports } from "./unicode";
import { xmlImports } from "./xml";

const BYTES_HEADER = 8; // of struct bytes
const PROGRESS_PAUSE = 50; // ms

type Library = Record<Method, (request: number, ...values: number[]) => number> &
  Runtime & {
    _initialize(): void;
    begin(): number;
    argument(request: number, size: number): number;
    end(request: number, status: number): void;
  };

function report(what: Report): void {
  postMessage(what);
}

function hostImports(memory: Memory): WebAssembly.ModuleImports {
  let lastTold = 0;
  return {
    host_progress(done: number, total: number): void {
      if (performance.now() - lastTold < PROGRESS_PAUSE) return;
      lastTold = performance.now();
      report({ kind: "progress", done, total });
    },
    host_reply(status: number, at: number): void {
      const text = memory.string(at);
      report(status ? { kind: "refusal", message: text } : { kind: "reply", json: text });
    },
  };
}

async function start(): Promise<[Library, Memory]> {
  const memory: Memory = new Memory(() => library);
  const env = {
    ...hostImports(memory),
    ...cryptoImports(memory),
    ...unicodeImports(memory),
    ...jsonImports(memory),
    ...xmlImports(memory),
  };
  // libc's formatting refers to files, but the library opens none.
  const wasi_snapshot_preview1 = new Proxy({}, { get: () => () => 52 /* ENOSYS */ });
  const [{ instance }] = await Promise.all([
    WebAssembly.instantiate(wasm, { env, wasi_snapshot_preview1 }),
    ready,
  ]);
  const library = instance.exports as unknown as Library;
  library._initialize();
  return [library, memory];
}

function pass(library: Library, memory: Memory, request: number, value: Argument): number {
  if (typeof value === "number" || typeof value === "boolean") return Number(value);
  const bytes =
    typeof value === "string"
      ? new TextEncoder().encode(value)
      : new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  const at = allocated(library.argument(request, bytes.length));
  memory.put(at + BYTES_HEADER, bytes);
  bytes.fill(0);
  return at;
}

const started = start();

onmessage = ({ data: { method, values } }: MessageEvent<Request>): void => {
  started
    .then(([library, memory]) => {
      const request = allocated(library.begin());
      const passed = values.map((value) => pass(library, memory, request, value));
      library.end(request, library[method](request, ...passed));
    })
    .catch((error: unknown) => {
      report({ kind: "crash", message: String(error) });
    });
};
