/** Keys, and the puzzles that they stand for. */

import * as passdoku from "passdoku";
import { described, type Layout } from "./layout";
import { onProgress, Refusal } from "./reports";

export { readRecipes } from "passdoku";

const CONSTRAINED =
  "this recipe has cages, lines, dots or other constraints, which this page cannot play yet; " +
  "the passdoku command makes its puzzle";

export interface Generated {
  layout: Layout;
  clues: readonly number[];
}

export interface Dug extends Generated {
  solution: readonly number[];
  /** In which the dig visited the cells. */
  order: readonly number[];
}

export async function key(
  ...values: Parameters<typeof passdoku.key>
): Promise<{ bytes: Uint8Array; check: string; settings: readonly string[] }> {
  const key = await passdoku.key(...values);
  return { bytes: key.bytes(), check: key.check, settings: key.settings };
}

async function playable(
  options: passdoku.RecipeOptions,
): Promise<{ line: string; layout: passdoku.Layout }> {
  const { line, layout, hasConstraints } = await passdoku.recipeOf(options);
  if (hasConstraints) throw new Refusal(CONSTRAINED);
  if (!layout)
    throw new Refusal("a recipe with a layout of its own needs the command; its JSON opens here");
  return { line, layout };
}

/** Its line, if the page can play its puzzle. */
export async function recipe(options: passdoku.RecipeOptions): Promise<string> {
  return (await playable(options)).line;
}

/** The empty grid of a recipe. */
export async function blank(options: passdoku.RecipeOptions): Promise<Layout> {
  return described((await playable(options)).layout);
}

async function puzzleOf(key: Uint8Array, recipe: string): Promise<passdoku.Puzzle> {
  const puzzle = await passdoku.generate(await passdoku.keyOfBytes(key), { recipe, onProgress });
  if (puzzle.constraints.length) throw new Refusal(CONSTRAINED);
  return puzzle;
}

export async function generate(key: Uint8Array, recipe: string): Promise<Generated> {
  const { layout, clues } = await puzzleOf(key, recipe);
  return { layout: await described(layout), clues };
}

export async function dig(key: Uint8Array, recipe: string): Promise<Dug> {
  const { layout, clues, solution } = await puzzleOf(key, recipe);
  const order = await passdoku.digOrder(await passdoku.keyOfBytes(key), { recipe, onProgress });
  return { layout: await described(layout), clues, solution: solution ?? [], order };
}
