/**
 * Calls into the WebAssembly (native/call.h). Nothing lasts there from one call to the next: a
 * puzzle or tour is kept here as packed bytes. So no object needs freeing, and any instance can
 * take any call. One that traps or grows large is dropped, and a call within a call gets its own.
 */

import { compile, instantiate } from "../platform/instance.js";
import type { Memory, Runtime } from "../platform/memory.js";
import { PassdokuError, type ErrorCode } from "./error.js";

const ARGUMENT_HEAD = 32; // bytes, which start with its name
const MOST_KEPT = 32 * 2 ** 20; // bytes of an instance's memory, which never shrinks
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Hears how much is done of a total that is 0 if unknown. If it throws, the work ends with that. */
export type OnProgress = (done: number, total: number) => void;

/**
 * `input` is streamed. It and `secret` must be copies, since they are wiped after the call.
 * @internal
 */
export interface Arguments {
  [name: string]: string | Uint8Array | OnProgress | undefined;
  input?: Uint8Array;
  secret?: Uint8Array;
  onProgress?: OnProgress;
}

/** @internal */
export type Answer<Reply> = [reply: Readonly<Reply>, output: Uint8Array];

type Exports = Runtime &
  Record<`call:${string}`, (call: number) => number> & {
    call_begin(): number;
    call_argument(call: number, size: number): number;
    call_end(call: number, status: number): void;
  };

/** What passes between the two sides during one call. */
interface Exchange {
  unread: Uint8Array;
  written: Uint8Array[];
  onProgress: OnProgress | undefined;
  reply: string;
  /** Anything can be thrown, so it is wrapped. */
  failure?: { thrown: unknown };
}

const NOTHING = new Uint8Array();
const IDLE: Exchange = { unread: NOTHING, written: [], onProgress: undefined, reply: "" };

function allocated(address: number): number {
  if (!address) throw new PassdokuError("no-memory", "out of memory");
  return address >>> 0;
}

class Instance {
  private readonly exports: Exports;
  private readonly memory: Memory;
  private exchange = IDLE;

  constructor(module: WebAssembly.Module) {
    const [exports, memory] = instantiate(module, () => this.imports());
    [this.exports, this.memory] = [exports as Exports, memory];
  }

  get isLarge(): boolean {
    return this.exports.memory.buffer.byteLength > MOST_KEPT;
  }

  /** If this throws, the library was cut short, and the instance is of no more use. */
  run(name: string, values: Arguments, exchange: Exchange): void {
    const { exports } = this;
    this.exchange = exchange;
    try {
      const call = allocated(exports.call_begin());
      for (const each in values) if (each !== "input") this.pass(call, each, values[each]);
      exports.call_end(call, (exports[`call:${name}`] as (call: number) => number)(call));
    } catch (error) {
      new Uint8Array(exports.memory.buffer).fill(0); // for the secrets that it could not wipe
      throw error;
    } finally {
      this.exchange = IDLE;
    }
  }

  private pass(call: number, name: string, value: Arguments[string]): void {
    if (value === undefined || typeof value === "function") return;
    const bytes = typeof value === "string" ? encoder.encode(value) : value;
    const at = allocated(this.exports.call_argument(call, bytes.length));
    const argument = this.memory.bytes(at, ARGUMENT_HEAD + bytes.length);
    for (let i = 0; i < name.length; i++) argument[i] = name.charCodeAt(i);
    argument.set(bytes, ARGUMENT_HEAD);
  }

  private imports(): WebAssembly.ModuleImports {
    return {
      call_read: (at: number, size: number): number => {
        const part = this.exchange.unread.subarray(0, size >>> 0);
        this.exchange.unread = this.exchange.unread.subarray(part.length);
        this.memory.put(at, part);
        return part.length;
      },
      call_write: (at: number, size: number): void => {
        this.exchange.written.push(this.memory.bytes(at, size).slice());
      },
      call_progress: (done: number, total: number): boolean => {
        const { onProgress, failure } = this.exchange;
        try {
          if (!failure) onProgress?.(done, total);
        } catch (thrown) {
          this.exchange.failure = { thrown };
        }
        return !this.exchange.failure;
      },
      call_reply: (status: number, at: number): void => {
        const text = this.memory.string(at);
        if (!status) this.exchange.reply = text;
        else {
          const code = this.memory.string(status) as ErrorCode;
          this.exchange.failure ??= { thrown: new PassdokuError(code, text) };
        }
      },
    };
  }
}

function joined(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let size = 0;
  for (const part of parts) {
    whole.set(part, size);
    size += part.length;
  }
  return whole;
}

/** Freezes JSON's values at every depth. The items of a list are all of one kind. */
function frozen<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  const members: unknown[] = Array.isArray(value) ? value : Object.values(value);
  if (members !== value || typeof members[0] === "object") members.forEach(frozen);
  return Object.freeze(value);
}

let loading: Promise<WebAssembly.Module> | undefined;
let module: WebAssembly.Module;
let idle: Instance | undefined;

/**
 * For methods, whose objects show that the library is loaded.
 * @internal
 */
export function call<Reply>(name: string, values: Arguments): Answer<Reply> {
  const { input = NOTHING, secret, onProgress } = values;
  const exchange: Exchange = { unread: input, written: [], onProgress, reply: "" };
  try {
    const instance = idle ?? new Instance(module);
    idle = undefined;
    instance.run(name, values, exchange);
    if (!instance.isLarge) idle = instance;
    if (exchange.failure) throw exchange.failure.thrown;
    return [frozen(JSON.parse(exchange.reply) as Reply), joined(exchange.written)];
  } finally {
    for (const copy of [input, secret, ...exchange.written]) copy?.fill(0);
  }
}

/** @internal */
export async function loadAndCall<Reply>(name: string, values: Arguments): Promise<Answer<Reply>> {
  try {
    module = await (loading ??= compile());
  } catch (error) {
    loading = undefined; // so that the next call tries again
    throw error;
  }
  return call(name, values);
}

/**
 * The output of a call, as text.
 * @internal
 */
export function callForText(name: string, values: Arguments): string {
  return decoder.decode(call(name, values)[1]);
}
