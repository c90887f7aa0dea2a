// What the tests of the package's interface share.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { PassdokuError } from "passdoku";

export const QUICK = { kdfMemory: 8, kdfPasses: 1 };
export const FOUR = ".1.....3...2.4..";
export const FOUR_SOLVED = [3, 1, 2, 4, 4, 2, 1, 3, 1, 3, 4, 2, 2, 4, 3, 1];
export const MARKED = "1 2 | 3 4\n3 4 | 12 12\n----+----\n2 1 | 4 3\n4 3 | 12 12\n";
export const MAP = "AAABB\nACABB\nCCDDB\nCEEDD\nCEEED\n";

const PROGRAM = resolve(process.env.PASSDOKU_BUILD ?? "build", "passdoku");
const folder = mkdtempSync(join(tmpdir(), "passdoku-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** The package's options as the command's. Those that it takes as a file are put into one. */
function argumentsOf(options) {
  return Object.entries(options).flatMap(([name, value]) => {
    const option = `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
    if (!["layout", "passphraseFile"].includes(name))
      return value === true ? [option] : [option, String(value)];
    writeFileSync(join(folder, name), value);
    return [option, join(folder, name)];
  });
}

export function commandBytes(name, options = {}, input = "") {
  return execFileSync(PROGRAM, [name, ...argumentsOf(options)], { input, stdio: "pipe" });
}

export function command(name, options, input) {
  return commandBytes(name, options, input).toString();
}

/** For assert.throws and assert.rejects. */
export function failure(message, code = "bad-argument") {
  return (error) => {
    assert.ok(error instanceof PassdokuError, error);
    assert.match(error.message, message);
    assert.equal(error.code, code);
    return true;
  };
}

/** Gives the same numbers below a bound in each run. */
export function seeded(state) {
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}
