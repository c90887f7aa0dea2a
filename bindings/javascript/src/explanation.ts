/** What the solver says of a puzzle. The members are those of the command's JSON. */

/** The lowest level whose rules solve a puzzle. */
export type Tier = "easy" | "medium" | "hard" | "expert" | "extreme";

/** How many solutions a puzzle has. */
export type Verdict = "none" | "unique" | "multiple";

export interface Check {
  readonly verdict: Verdict;
  /** Words that can follow "because". */
  readonly reason: string;
}

export interface Diagnosis extends Check {
  /** The first that was found. */
  readonly solution: readonly number[] | null;
}

export interface Grade {
  /** Of the hardest step, on Sudoku Explainer's scale. */
  readonly rating: number;
  readonly tier: Tier;
  /** Of that step, or null if there is none. */
  readonly technique: string | null;
  /** Whether the techniques fill every cell. If not, the rating is a lower bound. */
  readonly finished: boolean;
}

/** A cage, line, dot or anything else that a solution must obey besides its regions. */
export interface Constraint {
  /** Such as "cage", "thermo" or "antiknight". */
  readonly kind: string;
  readonly cells: readonly number[];
  /** Of a sandwich, or of a cage that has one. */
  readonly sum?: number;
}

export interface Candidate {
  readonly cell: number;
  readonly symbol: number;
}

/** A claim that a cell is or is not a symbol. */
export interface Link extends Candidate {
  readonly holds: boolean;
  /** The indexes of the links that it follows from. An assumption has none. */
  readonly from: readonly number[];
  /** By which it follows, if by any. */
  readonly region?: number;
  readonly constraint?: NonNullable<Step["constraints"]>[number];
}

/** One step as a person would take it. It fills cells or strikes candidates. */
export interface Step {
  /** Such as "naked pair". */
  readonly technique: string;
  readonly tier: Tier;
  readonly rating: number;
  /** Whole sentences on why it holds and what follows. */
  readonly text: string;
  /** The cells of its pattern. */
  readonly cells: readonly number[];
  /** A second group of cells, such as the fins of a fish. */
  readonly others: readonly number[];
  /** The regions that it rests on, as indexes into `puzzle.regions`. */
  readonly regions: readonly number[];
  /** The regions that cover those. */
  readonly covers: readonly number[];
  readonly symbols: readonly number[];
  /** The claims of a chain. */
  readonly links: readonly Link[];
  /** Those that it rests on, if the puzzle has any. A rule of the whole grid has no `cells` here. */
  readonly constraints?: readonly (Omit<Constraint, "cells"> & Partial<Constraint>)[];
  readonly placements: readonly Candidate[];
  readonly eliminations: readonly Candidate[];
}
