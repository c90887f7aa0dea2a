/** A puzzle and what the player has made of it. */

import type { Puzzle, Shape } from "../../worker/protocol";
import { fromHex } from "../bytes";
import { askQuickly } from "../engine";
import { isNumbers, members, store, stored } from "../storage";

export interface Game {
  readonly shape: Shape;
  /** Symbols count from 1, and 0 is empty. */
  readonly clues: readonly number[];
  readonly entries: readonly number[];
  readonly marks: readonly (readonly number[])[];
  /** Whether what is typed becomes a clue. */
  readonly setting: boolean;
  /** As the puzzle's file had them. */
  readonly symbols: readonly string[];
  /** Where it came from: a recipe and key check, or a file's name. */
  readonly origin: string;
}

export function newGame(puzzle: Pick<Puzzle, "shape"> & Partial<Puzzle>, origin: string): Game {
  const { shape, symbols = [] } = puzzle;
  const entries = shape.cells.map(() => 0);
  const { clues = entries, marks = shape.cells.map(() => []) } = puzzle;
  return { shape, clues, entries, marks, setting: !clues.some(Boolean), symbols, origin };
}

export function filled(game: Game): number[] {
  return game.clues.map((clue, cell) => clue || (game.entries[cell] ?? 0));
}

/** As the library takes it. */
export function position(game: Game, cells: readonly number[]): [Uint8Array, Uint8Array] {
  return [fromHex(game.shape.layout), Uint8Array.from(cells)];
}

/** A symbol of 0 empties the cell, and then its marks. The game comes back if nothing changes. */
export function withSymbol(game: Game, cell: number, symbol: number): Game {
  const entries = game.entries.with(cell, game.setting ? 0 : symbol);
  if (game.setting && game.clues[cell] !== symbol)
    return { ...game, clues: game.clues.with(cell, symbol), entries, origin: "" };
  if (game.clues[cell]) return game;
  if (game.entries[cell] !== symbol) return { ...game, entries };
  return symbol || !game.marks[cell]?.length ? game : { ...game, marks: game.marks.with(cell, []) };
}

export function withMarkToggled(game: Game, cell: number, symbol: number): Game {
  const old = game.marks[cell] ?? [];
  const marks = old.includes(symbol) ? old.filter((mark) => mark !== symbol) : [...old, symbol];
  if (game.clues[cell] || game.entries[cell]) return game;
  return {
    ...game,
    marks: game.marks.with(
      cell,
      marks.sort((a, b) => a - b),
    ),
  };
}

export function withSolution(game: Game, solution: number[]): Game {
  const entries = solution.map((symbol, cell) => (game.clues[cell] ? 0 : symbol));
  return { ...game, entries, setting: false };
}

export function storeGame({ shape, ...rest }: Game): void {
  store("sudoku", { layout: shape.layout, ...rest });
}

/** Nothing, if none is stored or it is damaged. */
export async function storedGame(): Promise<Game | undefined> {
  const { layout, clues, entries, marks, setting, symbols, origin } = members(stored("sudoku"));
  if (typeof layout !== "string" || !isNumbers(clues, 64)) return;
  const puzzle = await askQuickly("adopt", fromHex(layout), Uint8Array.from(clues)).catch(
    () => null,
  );
  if (!puzzle) return;
  const isSymbols = (list: unknown): list is number[] => isNumbers(list, puzzle.shape.size);
  const game = newGame(puzzle, typeof origin === "string" ? origin : "");
  return {
    ...game,
    entries: isSymbols(entries) && entries.length === clues.length ? entries : game.entries,
    marks:
      Array.isArray(marks) && marks.length === clues.length && marks.every(isSymbols)
        ? marks
        : game.marks,
    setting: setting === true,
    symbols: Array.isArray(symbols) ? symbols.map(String) : [],
  };
}
