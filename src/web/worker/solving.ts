/** What a player asks about a position. */

import { puzzleOf, type Puzzle, type Step, type Verdict } from "passdoku";
import { described, layoutOfHex, type Layout } from "./layout";
import { onProgress } from "./reports";

const MOST_STEPS = 100; // of one hint

/** It may come from an old visit, so it may be refused. */
export interface Position {
  hex: string;
  cells: Uint8Array;
  /** For the words of an answer. */
  symbols?: readonly string[];
}

export type Diagnosis = ReturnType<Puzzle["diagnose"]>;

export interface Hint {
  steps: readonly Step[];
  /** The cells of each region. */
  regions: Puzzle["regions"];
}

async function puzzleAt({ hex, cells, symbols }: Position): Promise<Puzzle> {
  return puzzleOf(cells, { layout: await layoutOfHex(hex), symbols });
}

export async function layout(position: Position): Promise<Layout> {
  return described((await puzzleAt(position)).layout);
}

export async function clashes(position: Position): Promise<readonly number[]> {
  return (await puzzleAt(position)).clashes();
}

export async function candidates(position: Position): Promise<readonly (readonly number[])[]> {
  return (await puzzleAt(position)).candidates();
}

export async function diagnose(position: Position): Promise<Diagnosis> {
  return (await puzzleAt(position)).diagnose({ onProgress });
}

export async function hint(position: Position, verdict: Verdict): Promise<Hint> {
  const puzzle = await puzzleAt(position);
  return {
    steps: puzzle.hint({ verdict, limit: MOST_STEPS, onProgress }),
    regions: puzzle.regions,
  };
}

export async function write(position: Position, format: "csv" | "grid"): Promise<string> {
  return (await puzzleAt(position)).write({ format });
}
