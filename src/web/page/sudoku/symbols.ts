/** What stands for the symbols 1 to n. */

import { select } from "../dom";
import type { Game } from "./game";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyzαβγδεζηθλξπσ";
const PICTURES =
  "🐶🐯🐸🦊🐼🐙🦋🐳🐞🍎🍌🍇🍓🍉🥕🌽🍄🌻🌵🌲🌈🌙🔥💧🚗🚲🚀🚂🚁🏠🎈🎁🎲🎸🔔🔑👑👓👟🎩🧦🍕🍦🍩🍪🥨🧀🐝🐢🐍🐘🦒🦓🐧🦉🦀🐌🐷🐔🐴🐰🦁🐨🦄";

export function digits(size: number): string[] {
  return Array.from({ length: size }, (_, i) => String(i + 1));
}

/** Whether the game's file had symbols that are not numbers. */
export function hasOwnSymbols({ symbols, layout }: Game): boolean {
  return symbols.length === layout.size && symbols.join() !== digits(layout.size).join();
}

/** As the player has chosen. */
export function symbolsOf(game: Game): readonly string[] {
  const set = select("symbols").value;
  if (set === "own" && hasOwnSymbols(game)) return game.symbols;
  if (set !== "letters" && set !== "pictures") return digits(game.layout.size);
  return Array.from(set === "letters" ? LETTERS : PICTURES).slice(0, game.layout.size);
}

/** The size of their type, as a share of a cell's side. */
export function typeShare(symbols: readonly string[]): number {
  const segmenter = new Intl.Segmenter();
  const longest = Math.max(...symbols.map((name) => Array.from(segmenter.segment(name)).length));
  return Math.min(0.6, 1.06 / longest);
}
