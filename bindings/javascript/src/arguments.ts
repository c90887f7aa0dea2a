/**
 * Checks a caller's values, and turns them into the library's arguments: text, or bytes that are
 * copied at once. No message shows a text, since that may be a passphrase in the wrong place.
 */

import { PassdokuError } from "./error.js";
import type { Arguments, OnProgress } from "./library.js";

/** Text, or the bytes of a file. */
export type Data = string | Uint8Array | ArrayBuffer;

export interface Progress {
  /** Called now and then during long work. To stop that work, throw. */
  onProgress?: OnProgress | undefined;
}

/**
 * Gives one argument, or several under names of their own.
 * @internal
 */
export type Convert = (value: unknown, name: string) => Arguments | Arguments[string];

const BYTES = "a Uint8Array or an ArrayBuffer";
const encoder = new TextEncoder();

/** Such as "Uint8Array". Unlike `instanceof`, it also holds for values of another realm. */
function classOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

/** @internal */
export function wrongType(value: unknown, name: string, expected: string): TypeError {
  const kind = typeof value === "object" && value !== null ? classOf(value) : typeof value;
  const advice = kind === "Promise" ? "; await it first" : "";
  return new TypeError(
    `${name} must be ${expected}, not ${value === null ? "null" : kind}${advice}`,
  );
}

/** @internal */
export function badArgument(message: string): PassdokuError {
  return new PassdokuError("bad-argument", message);
}

/** What only this package can pass to a constructor. @internal */
export const OURS = Symbol();

/** @internal */
export function refuseNew(token: symbol, advice: string): void {
  if (token !== OURS) throw new TypeError(advice);
}

/* ---- Text and bytes ---- */

function wellFormed(value: string, name: string): string {
  if (/\p{Cs}/u.test(value)) throw badArgument(`${name} has half of a surrogate pair`);
  return value;
}

/** @internal */
export function text(value: unknown, name: string): string {
  if (typeof value !== "string") throw wrongType(value, name, "a string");
  if (value.includes("\0")) throw badArgument(`${name} has a NUL character`);
  return wellFormed(value, name);
}

/**
 * A text, or a list of words that commas will join.
 * @internal
 */
export function words(value: unknown, name: string): string {
  if (typeof value === "string") return text(value, name);
  if (!Array.isArray(value)) throw wrongType(value, name, "a string or an array");
  const items = Array.from(value, (item, i) => text(item, `${name}[${i}]`));
  const bad = items.findIndex((item) => !item || /[, ]/.test(item));
  if (bad >= 0) throw badArgument(`${name}[${bad}] must be one word`);
  return items.join();
}

/** @internal */
export function bytes(value: unknown, name: string, expected = BYTES): Uint8Array {
  if (classOf(value) === "ArrayBuffer") return new Uint8Array((value as ArrayBuffer).slice(0));
  if (classOf(value) !== "Uint8Array") throw wrongType(value, name, expected);
  return new Uint8Array(value as Uint8Array);
}

/** @internal */
export function data(value: unknown, name: string, expected = `a string, ${BYTES}`): Uint8Array {
  return typeof value === "string"
    ? encoder.encode(wellFormed(value, name))
    : bytes(value, name, expected);
}

/**
 * A file, or parsed JSON whose objects have this member. A copy of a `Puzzle` has none, and would
 * pass for a puzzle of other rules.
 * @internal
 */
export function fileOrJson(value: unknown, member: string): Uint8Array {
  const items: unknown[] = Array.isArray(value) ? value : [value];
  const isJson = items.every((item) => classOf(item) === "Object" && member in (item as object));
  const expected = `a string, bytes, or what toJSON() gives, with its "${member}"`;
  return data(isJson ? JSON.stringify(value) : value, "the file", expected);
}

/** @internal */
export function date(value: unknown, name: string): string {
  if (typeof value === "string") return text(value, name);
  if (classOf(value) !== "Date") throw wrongType(value, name, "a string or a Date");
  if (Number.isNaN(Number(value))) throw badArgument(`${name} is an invalid Date`);
  return (value as Date).toISOString().replace(/T.*/, "");
}

/* ---- Numbers ---- */

/** @internal */
export const MOST_INT = 2 ** 31 - 1;

function outOfRange(value: number | bigint, name: string, range: string): PassdokuError {
  return badArgument(`${name} must be a whole number from ${range}, not ${value}`);
}

/** @internal */
export function integer(value: unknown, name: string, least: number, most: number): number {
  if (typeof value !== "number") throw wrongType(value, name, "a number");
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw outOfRange(value, name, `${least} to ${most}`);
}

/** @internal */
export function between(least: number, most: number): (value: unknown, name: string) => string {
  return (value, name) => String(integer(value, name, least, most));
}

/** To the library, 0 would mean that it is not given. @internal */
export const positive = between(1, MOST_INT);

/**
 * The number of a puzzle or tour in its series.
 * @internal
 */
export function serial(value: unknown, name: string): string {
  if (typeof value === "number" && value > Number.MAX_SAFE_INTEGER)
    throw badArgument(`${name} is too large to be exact; give a bigint`);
  if (typeof value !== "bigint") return String(integer(value, name, 1, Number.MAX_SAFE_INTEGER));
  if (value < 1n || value >= 2n ** 64n) throw outOfRange(value, name, "1 to 2^64 - 1");
  return String(value);
}

/* ---- Lists ---- */

/** @internal */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/** @internal */
export function list(value: unknown, name: string): unknown[] {
  if (!isList(value)) throw wrongType(value, name, "an array");
  return Array.from(value);
}

/** @internal */
export function integers(value: unknown, name: string, least: number, most: number): number[] {
  const items = list(value, name);
  const bad = items.findIndex(
    (item) => !Number.isInteger(item) || (item as number) < least || (item as number) > most,
  );
  if (bad >= 0) integer(items[bad], `${name}[${bad}]`, least, most); // which says why
  return items as number[];
}

/**
 * As an array of C's ints.
 * @internal
 */
export function ints(numbers: readonly number[]): Uint8Array {
  return new Uint8Array(Int32Array.from(numbers).buffer);
}

/* ---- Options ---- */

/** @internal */
export function flag(value: unknown, name: string): string | undefined {
  if (typeof value !== "boolean") throw wrongType(value, name, "a boolean");
  return value ? "" : undefined;
}

/** @internal */
export function onProgress(value: unknown, name: string): OnProgress {
  if (typeof value !== "function") throw wrongType(value, name, "a function");
  return value as OnProgress;
}

/** @internal */
export function members(value: unknown, name: string, known?: object): Record<string, unknown> {
  if (classOf(value) !== "Object")
    throw wrongType(
      value,
      name,
      `an object${known ? ` { ${Object.keys(known).join(", ")} }` : ""}`,
    );
  return value as Record<string, unknown>;
}

/** @internal */
export function isGiven(value: unknown): boolean {
  return value !== undefined && value !== null;
}

/**
 * Converts each option by its entry in a table. One that is `undefined` or `null` counts as not given.
 * @internal
 */
export function options(given: unknown, table: Record<string, Convert>, owner = ""): Arguments {
  const object = members(given, owner || "options", table);
  const prefix = owner && `${owner}.`;
  for (const option in object)
    if (!Object.hasOwn(table, option)) {
      const known = Object.keys(table).join(", ");
      throw new TypeError(`there is no option ${prefix}${option}; there are ${known}`);
    }

  const values: Arguments = {};
  for (const option in table) {
    const value = object[option];
    if (!isGiven(value)) continue;
    const converted = table[option]?.(value, prefix + option);
    if (typeof converted !== "object" || converted instanceof Uint8Array)
      values[option] = converted;
    else Object.assign(values, converted);
  }
  return values;
}

/**
 * Refuses an option together with any of some others.
 * @internal
 */
export function exclude<Options>(
  given: Options,
  option: keyof Options & string,
  others: readonly (keyof Options & string)[],
): void {
  const other = others.find((name) => isGiven(given[name]));
  if (other && isGiven(given[option]))
    throw badArgument(`${option} does not go with ${other}; leave one out`);
}
