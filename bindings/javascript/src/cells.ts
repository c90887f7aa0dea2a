/** What a caller puts into the cells of a puzzle. */

import { badArgument, integers, isList, list, words } from "./arguments.js";

const MOST_SYMBOLS = 64;

/** A symbol from 1 for each cell, or 0 if it is empty: flat, row by row, or as n rows of n. */
export type Clues = ArrayLike<number> | readonly ArrayLike<number>[];

/** The symbols that each cell may take. A clue has none. */
export type Marks = readonly (readonly number[])[];

/** What stands for 1 to n: "WORD", "0-F", "red,green,blue,gold", or an array of words. */
export type Symbols = string | readonly string[];

export interface CellOptions {
  /** Pencil marks. The solver heeds them, so an empty cell without any has no solution. */
  marks?: Marks | null | undefined;
  symbols?: Symbols | undefined;
}

/** @internal */
export function clues(value: unknown, name: string): Uint8Array {
  const items = list(value, name);
  if (!isList(items[0])) return new Uint8Array(integers(items, name, 0, MOST_SYMBOLS));
  const rows = items.map((row, i) => integers(row, `${name}[${i}]`, 0, MOST_SYMBOLS));
  const odd = rows.find((row) => row.length !== rows.length);
  if (odd)
    throw badArgument(
      `${name} has ${rows.length} rows, but one of ${odd.length} cells; give another shape flat`,
    );
  return new Uint8Array(rows.flat());
}

/**
 * As a set of 64 bits for each cell.
 * @internal
 */
export function marks(value: unknown, name: string): Uint8Array {
  const sets = list(value, name).map((symbols, cell) =>
    integers(symbols, `${name}[${cell}]`, 1, MOST_SYMBOLS).reduce(
      (set, symbol) => set | (1n << BigInt(symbol - 1)),
      0n,
    ),
  );
  return new Uint8Array(BigUint64Array.from(sets).buffer);
}

/** @internal */
export const CELLS = { marks, symbols: words };
