/** How a game is stored. */

import { askQuickly } from "../engine";
import type { Codec } from "../recent/recent";
import { isNumbers, members } from "../untrusted";
import { counted } from "../words";
import { filled, FULL, hasOwnEntries, newGame, type Game } from "./game";
import { sampleGame } from "./generating";

type Packed = Omit<Game, "layout"> & { layout: string };

function progressOf(game: Game): string {
  const count = (cells: readonly unknown[]): number => cells.filter(Boolean).length;
  const [clues, entries] = [count(game.clues), count(game.entries)];
  if (game.outcome && game.bySolver.includes(true)) return "filled by Solve";
  return entries ? `${entries} of ${game.clues.length - clues} filled` : counted(clues, "clue");
}

async function migrate(stored: unknown): Promise<Game> {
  const { layout: hex, clues, entries, marks, setting, symbols, origin } = members(stored);
  if (typeof hex !== "string" || !isNumbers(clues, 64)) throw new Error("it is no game");
  const layout = await askQuickly("layout", { hex, cells: Uint8Array.from(clues) });
  const isSymbols = (list: unknown): list is number[] => isNumbers(list, layout.size);
  const bare = newGame({ layout, clues }, typeof origin === "string" ? origin : "");
  const game = {
    ...bare,
    entries: isSymbols(entries) && entries.length === clues.length ? entries : bare.entries,
    marks:
      Array.isArray(marks) && marks.length === clues.length && marks.every(isSymbols)
        ? marks
        : bare.marks,
    setting: setting === true,
    symbols: Array.isArray(symbols) ? symbols.map(String) : [],
  };
  // That version did not record who filled the grid.
  return filled(game).every(Boolean) ? { ...game, outcome: FULL } : game;
}

export const GAME_CODEC: Codec<Game, Packed> = {
  view: "sudoku",
  initial: sampleGame,
  summary: (game) => ({
    title: `${game.layout.size}×${game.layout.size}, ${progressOf(game)}`,
    detail: game.origin || "Your own clues",
  }),
  isPlayed: (game) => hasOwnEntries(game) || !game.origin || game.marks.some((m) => m.length > 0),
  pack: ({ layout, ...rest }) => ({ layout: layout.hex, ...rest }),
  async unpack({ layout: hex, ...rest }) {
    const layout = await askQuickly("layout", { hex, cells: Uint8Array.from(rest.clues) });
    return { layout, ...rest };
  },
  migrate,
};
