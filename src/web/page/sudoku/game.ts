/** A puzzle and what the player has made of it. */

import type { Layout } from "../../worker/layout";
import type { Puzzle } from "../../worker/reading";
import type { Position } from "../../worker/solving";

/** The outcome of a grid that may not be the player's work. */
export const FULL = "The grid is full, and nothing clashes.";

export interface Game {
  readonly layout: Layout;
  /** Symbols count from 1, and 0 is empty. */
  readonly clues: readonly number[];
  readonly entries: readonly number[];
  /** Which of the entries Solve or Hint made. */
  readonly bySolver: readonly boolean[];
  /** What to say of the full grid, if it is not the player who filled it. */
  readonly outcome: string;
  readonly marks: readonly (readonly number[])[];
  /** Whether what is typed becomes a clue. */
  readonly setting: boolean;
  /** As the puzzle's file had them. */
  readonly symbols: readonly string[];
  /** Where it came from: a recipe and key check, or a file's name. */
  readonly origin: string;
}

export function newGame(puzzle: Pick<Puzzle, "layout"> & Partial<Puzzle>, origin: string): Game {
  const { layout, symbols = [] } = puzzle;
  const entries = layout.cells.map(() => 0);
  const { clues = entries, marks = layout.cells.map(() => []) } = puzzle;
  const [bySolver, setting] = [entries.map(() => false), !clues.some(Boolean)];
  return { layout, clues, entries, bySolver, outcome: "", marks, setting, symbols, origin };
}

export function filled(game: Game): number[] {
  return game.clues.map((clue, cell) => clue || (game.entries[cell] ?? 0));
}

/** As a worker takes it. */
export function positionOf(game: Game, cells: readonly number[]): Position {
  return { hex: game.layout.hex, cells: Uint8Array.from(cells) };
}

export function hasOwnEntries(game: Game): boolean {
  return game.entries.some((entry, cell) => entry && !game.bySolver[cell]);
}

/** Takes back all that Solve or Hint filled in. */
export function withoutSolution(game: Game): Game {
  const entries = game.entries.map((entry, cell) => (game.bySolver[cell] ? 0 : entry));
  return { ...game, entries, bySolver: entries.map(() => false), outcome: "" };
}

export function withSolution(game: Game, solution: readonly number[], unique: boolean): Game {
  const entries = solution.map((symbol, cell) => (game.clues[cell] ? 0 : symbol));
  const bySolver = game.bySolver.map((was, cell) => was || entries[cell] !== game.entries[cell]);
  const outcome = `Solve filled in ${unique ? "its one solution" : "one of several solutions"}.`;
  const changes = entries.some((entry, cell) => entry !== game.entries[cell]);
  return changes ? { ...game, entries, bySolver, outcome } : game;
}

export function withEntry(game: Game, cell: number, symbol: number, hinted = false): Game {
  const bySolver = game.bySolver.with(cell, hinted);
  const outcome = bySolver.includes(true) ? game.outcome : "";
  return { ...game, entries: game.entries.with(cell, symbol), bySolver, outcome };
}

/** It is then another puzzle, of which neither the origin nor Solve's answer holds. */
function withClue(game: Game, cell: number, symbol: number): Game {
  const clues = game.clues.with(cell, symbol);
  return { ...withEntry(withoutSolution(game), cell, 0), clues, origin: "" };
}

/** A symbol of 0 empties the cell, and then its marks. */
export function withSymbol(game: Game, cell: number, symbol: number): Game {
  if (game.setting && game.clues[cell] !== symbol) return withClue(game, cell, symbol);
  if (game.clues[cell]) return game;
  if (game.entries[cell] !== symbol) return withEntry(game, cell, symbol);
  return symbol ? game : { ...game, marks: game.marks.with(cell, []) };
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
