/** Puzzles from files. */

import { readEntries, type ReadOptions } from "passdoku";
import { described, type Layout } from "./layout";
import { Refusal } from "./reports";

export interface Puzzle {
  layout: Layout;
  clues: readonly number[];
  marks: readonly (readonly number[])[];
  symbols: readonly string[];
}

/** The page has fields for the size and the variant only. */
const ADVICE = {
  size: "choose its size here",
  needsSize: "needs its size to be chosen here",
  box: "",
  variant: "choose the variant {} here",
  knownVariants: "",
  symbols: "",
  zero: "the command's --symbols can say which",
  layout: "open its JSON instead",
  otherVariant: "another variant is chosen here",
};

/** The first puzzle in a file, and how many it has. */
export async function read(
  file: Uint8Array,
  options: Pick<ReadOptions, "size" | "variant">,
): Promise<Puzzle & { count: number }> {
  const entries = await readEntries(file, { ...options, advice: ADVICE });
  const [first, second] = entries;
  if (!first?.puzzle) throw new Refusal(first?.error ?? "there is no puzzle in it");
  const { layout, clues, marks, symbols, constraints } = first.puzzle;
  // The page keeps only a layout and cells, so it would play by other rules than the puzzle's.
  if (constraints.length)
    throw new Refusal(
      "it has cages, lines, dots or other constraints, which this page cannot play yet; " +
        "the passdoku command solves and prints it",
    );
  // A constraint that stands apart from the first puzzle is the next entry, and may be its own.
  if (second?.error?.includes("constraint is not used")) throw new Refusal(second.error);
  return {
    layout: await described(layout),
    clues,
    marks: marks ?? clues.map(() => []),
    symbols,
    count: entries.length,
  };
}
