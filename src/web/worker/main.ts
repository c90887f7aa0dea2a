/** Runs the library off the page's thread, a request at a time. */

import { compile, instantiate } from "../../../bindings/javascript/platform/instance";
import { allocated, type Memory, type Runtime } from "../../../bindings/javascript/platform/memory";
import type { Argument, Method, Report, Request } from "./protocol";

const BYTES_HEADER = 8; // of struct bytes
const PROGRESS_PAUSE = 50; // ms

type Library = Record<Method, (request: number, ...values: number[]) => number> &
  Runtime & {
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

const started = compile().then((module) => instantiate(module, hostImports) as [Library, Memory]);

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
