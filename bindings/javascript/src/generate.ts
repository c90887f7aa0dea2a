/** Recipes, and the puzzles that they stand for under a key. */

import {
  date,
  exclude,
  flag,
  onProgress,
  options,
  positive,
  serial,
  text,
  type Convert,
  type Progress,
} from "./arguments.js";
import type { Tier } from "./explanation.js";
import { keyArguments, type Key, type KeyOptions } from "./key.js";
import { Layout, SHAPE, shapeOptions, type LayoutReply, type ShapeOptions } from "./layout.js";
import { loadAndCall, type Arguments } from "./library.js";
import { Puzzle } from "./puzzle.js";

export type Symmetry = "none" | "rotate180" | "rotate90" | "mirror" | "diagonal";

/** "standard" is the same solution for every key. */
export type Base = "mixed" | "standard";

/** Any change to these gives a wholly different puzzle. */
export interface RecipeOptions extends ShapeOptions {
  /** Without it, a puzzle is easy or medium. */
  difficulty?: Tier | undefined;
  /** Of the cells that have clues. */
  symmetry?: Symmetry | undefined;
  /** Exactly so many. */
  clues?: number | undefined;
  /** Digs until no clue can go. */
  minimal?: boolean | undefined;
  /** "mixed" by default. */
  base?: Base | undefined;
  /** Which puzzle of the series, from 1 (the default) to 2^64 - 1. */
  number?: number | bigint | undefined;
  /** For the puzzle of a day, such as "2027-01-31". A `Date` counts in UTC. */
  date?: string | Date | undefined;
  /** A recipe, in place of all other options but `layout`. */
  recipe?: string | undefined;
}

export interface Recipe {
  /** Such as "passdoku/1 sudoku box=3x3 number=1". */
  readonly line: string;
  /** With boxes for a jigsaw's pieces. It is null if the line names a layout that was not given. */
  readonly layout: Layout | null;
  /** Whether its puzzle has cages, lines, dots or the like. */
  readonly hasConstraints: boolean;
}

/** A setting that the text does not give is left out. */
export interface PrintedRecipes extends Readonly<KeyOptions> {
  /** Each stands for `count` consecutive numbers. */
  readonly recipes: readonly { readonly line: string; readonly count: bigint }[];
  readonly keyCheck?: string;
  /** Whether the caller's salt is the text's, but for spaces and hyphens that a copy can lose. */
  readonly saltMatches: boolean;
}

const RECIPE = {
  ...SHAPE,
  difficulty: text,
  symmetry: text,
  clues: positive,
  minimal: flag,
  base: text,
  number: serial,
  date,
  recipe: text,
};
const GENERATING = { ...RECIPE, onProgress };
const SETTLED_BY_RECIPE = Object.keys(RECIPE).filter(
  (name) => !["layout", "recipe"].includes(name),
);

function recipeOptions(given: RecipeOptions, table: Record<string, Convert>): Arguments {
  const values = shapeOptions(given, table);
  exclude(values, "date", ["number"]);
  exclude(values, "recipe", SETTLED_BY_RECIPE);
  return values;
}

function keyedOptions(key: Key, given: RecipeOptions): Arguments {
  const secret = keyArguments(key, "key");
  return Object.assign(recipeOptions(given, GENERATING), secret);
}

/**
 * Makes a key's puzzle, which has one solution and is the same for ever. A `recipe` may be given as
 * it was printed, and its key check must then be this key's.
 *
 * @example
 * const puzzle = await generate(book, { variant: "killer", difficulty: "hard", number: 7 });
 */
export async function generate(key: Key, recipe: RecipeOptions & Progress = {}): Promise<Puzzle> {
  return Puzzle.of(await loadAndCall("generate", keyedOptions(key, recipe)));
}

/** All the cells of that puzzle, in the order in which the dig tried to erase them. */
export async function digOrder(
  key: Key,
  recipe: RecipeOptions & Progress = {},
): Promise<readonly number[]> {
  const [{ order }] = await loadAndCall<{ order: number[] }>("digOrder", keyedOptions(key, recipe));
  return order;
}

/** Checks options, or the bare line of a `recipe`, before there is a key. */
export async function recipeOf(recipe: RecipeOptions = {}): Promise<Recipe> {
  type Reply = Omit<Recipe, "layout"> & Partial<LayoutReply>;
  const values = recipeOptions(recipe, RECIPE);
  const [{ layout, ...rest }, packed] = await loadAndCall<Reply>("recipeOf", values);
  return Object.freeze({ ...rest, layout: layout ? Layout.of([{ layout }, packed]) : null });
}

/** Finds the recipes in a printed text, such as a footer, and the settings of their key. */
export async function readRecipes(
  printed: string,
  own: Pick<KeyOptions, "salt"> = {},
): Promise<PrintedRecipes> {
  type Reply = Omit<PrintedRecipes, "recipes"> & { recipes: { line: string; count: string }[] };
  const values = { text: text(printed, "text"), salt: options(own, { salt: text }).salt ?? "" };
  const [reply] = await loadAndCall<Reply>("readRecipes", values);
  const recipes = reply.recipes.map(({ line, count }) =>
    Object.freeze({ line, count: BigInt(count) }),
  );
  return Object.freeze({ ...reply, recipes: Object.freeze(recipes) });
}
