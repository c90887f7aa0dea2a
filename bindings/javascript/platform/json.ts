/** The scalars of JSON, for platform/json_load.c. */

import type { Memory } from "./memory";

const [NULL, FALSE, TRUE, INTEGER, REAL, STRING, INVALID] = [0, 1, 2, 3, 4, 5, -1]; // json_type

function parsed(token: string): unknown {
  try {
    return JSON.parse(token);
  } catch {
    return undefined;
  }
}

export function jsonImports(memory: Memory): WebAssembly.ModuleImports {
  return {
    host_json_scalar(string: number, real: number, at: number, size: number): number {
      const token = memory.text(at, size);
      const value = parsed(token);
      if (value === null) return NULL;
      if (typeof value === "boolean") return value ? TRUE : FALSE;
      if (typeof value === "number") {
        if (!/[.e]/i.test(token)) return INTEGER;
        memory.put(real, new Uint8Array(Float64Array.of(value).buffer));
        return Number.isFinite(value) ? REAL : INVALID;
      }
      // jansson refuses a NUL, and half of a surrogate pair.
      if (typeof value !== "string" || /[\0\p{Cs}]/u.test(value)) return INVALID;
      memory.putString(string, value);
      return STRING;
    },
  };
}
