/** A puzzle, and all that can be asked of it. */

import {
  between,
  members,
  onProgress,
  options,
  OURS,
  refuseNew,
  text,
  words,
  type Progress,
} from "./arguments.js";
import { CELLS, clues, type CellOptions, type Clues, type Marks, type Symbols } from "./cells.js";
import type { Check, Constraint, Diagnosis, Grade, Step, Verdict } from "./explanation.js";
import { Layout } from "./layout.js";
import { call, callForText, type Answer, type Arguments } from "./library.js";

export type Format =
  | "grid"
  | "csv"
  | "flat"
  | "line"
  | "sdk"
  | "ss"
  | "solo"
  | "link"
  | "json"
  | "opensudoku"
  | "hex"
  | "fpuzzles"
  | "sudokupad";

export interface WriteOptions extends Progress {
  /** By default the one that it was read in, or else "grid". */
  format?: Format | undefined;
  /** "puzzle" by default. Only "solution" gives that away, and solves it if need be. */
  show?: "puzzle" | "solution" | "mask" | undefined;
  /** For grid, csv, flat, line, sdk and ss. */
  symbols?: Symbols | undefined;
}

/** The command's JSON of a puzzle, without the solution. */
export interface PuzzleJson {
  size: number;
  /** Its cells, row by row, with 0 for an empty one. */
  puzzle: number[];
  /** How many of those are filled. */
  clues: number;
  title?: string;
  recipe?: string;
  constraints?: (Omit<Constraint, "cells"> & Partial<Constraint>)[];
  [member: string]: unknown;
}

export interface StepOptions extends Progress {
  /** At most so many steps. */
  limit?: number | undefined;
  /** What `check()` has said of this puzzle, which saves a search. */
  verdict?: Verdict | undefined;
}

/**
 * Where its packed layout starts in the output, where the rest does, and where that ends.
 * @internal
 */
export type Bounds = readonly [start: number, middle: number, end: number];

/** @internal */
export interface PuzzleReply extends Pick<Puzzle, "size" | "box" | "variant" | "clues"> {
  solution?: readonly number[];
  marks?: Marks;
  constraints: readonly Constraint[];
  recipe?: string;
  title?: string;
  id?: string;
  bounds: Bounds;
}

/** @internal */
export function packedIn(output: Uint8Array, [start, middle, end]: Bounds): Arguments {
  return { layout: output.slice(start, middle), puzzle: output.slice(middle, end) };
}

const limit = between(1, Number.MAX_SAFE_INTEGER);
const CHANGES = { clues, ...CELLS };
const WRITING = { format: text, show: text, symbols: words, onProgress };

/**
 * It never changes. Its lists are flat, row by row: cells count from 0, symbols from 1, and 0 is an
 * empty cell.
 */
export class Puzzle {
  /** The number of symbols. */
  readonly size: number;
  /** Such as "2x3". */
  readonly box: string;
  /** Such as "diagonal,killer". It is "" if there is none, and null if no name fits its layout. */
  readonly variant: string | null;
  readonly clues: readonly number[];
  /** Its pencil marks, which the solver heeds. */
  readonly marks: Marks | null;
  readonly constraints: readonly Constraint[];
  /** The recipe that made it, or that its file claims for it. */
  readonly recipe: string | null;
  /** The date of a daily puzzle, or what its file calls it. */
  readonly title: string | null;
  /** The one that its file gives it. */
  readonly id: string | null;

  readonly #packed: Arguments;
  readonly #solution: readonly number[] | null;
  #mask?: readonly number[];
  #layout?: Layout;
  #symbols?: readonly string[];

  private constructor(token: symbol, answer: Answer<PuzzleReply>) {
    refuseNew(token, "a Puzzle comes from generate(), read() or puzzleOf()");
    const [reply, output] = answer;
    this.size = reply.size;
    this.box = reply.box;
    this.variant = reply.variant;
    this.clues = reply.clues;
    this.marks = reply.marks ?? null;
    this.constraints = reply.constraints;
    this.recipe = reply.recipe ?? null;
    this.title = reply.title ?? null;
    this.id = reply.id ?? null;
    this.#solution = reply.solution ?? null;
    this.#packed = packedIn(output, reply.bounds);
    Object.freeze(this);
  }

  /** @internal */
  static of(answer: Answer<PuzzleReply>): Puzzle {
    return new Puzzle(OURS, answer);
  }

  /** Only a puzzle from `generate` has one; for another, call `solve()`. No copy or log shows it. */
  get solution(): readonly number[] | null {
    return this.#solution;
  }

  /** 1 for each clue, and 0 for each empty cell. */
  get mask(): readonly number[] {
    return (this.#mask ??= Object.freeze(this.clues.map((clue) => (clue ? 1 : 0))));
  }

  get layout(): Layout {
    return (this.#layout ??= Layout.of(call("layoutOf", this.#packed)));
  }

  /** The cells of each region. */
  get regions(): readonly (readonly number[])[] {
    return this.layout.regions;
  }

  /** The texts that stand for 1 to n. */
  get symbols(): readonly string[] {
    return (this.#symbols ??= this.#ask<{ symbols: string[] }>("symbols").symbols);
  }

  /** All its rules, in sentences. */
  get rules(): string {
    return this.#ask<{ rules: string }>("rules").rules;
  }

  /**
   * A puzzle under the same rules, such as a player's position. It has no solution, recipe or title.
   *
   * @example
   * puzzle.with({ clues: filledSoFar }).hint();
   */
  with(changes: CellOptions & { clues?: Clues | undefined }): Puzzle {
    const given = members(changes, "options", CHANGES);
    const { marks = this.#keptMarks() } = given;
    const [clues, symbols] = [given.clues ?? this.clues, given.symbols ?? this.symbols];
    const values = options({ ...given, clues, marks, symbols }, CHANGES);
    return Puzzle.of(call("puzzleOf", { ...this.#packed, ...values }));
  }

  /** The cells whose clue comes again in a region, or breaks a constraint. */
  clashes(): readonly number[] {
    return this.#ask<{ cells: number[] }>("clashes").cells;
  }

  /** For each empty cell, the symbols that would not clash. */
  candidates(): Marks {
    return this.#ask<{ candidates: Marks }>("candidates").candidates;
  }

  /** Its one solution. If it has none or several, this throws, and says why. */
  solve(progress: Progress = {}): readonly number[] {
    return this.#ask<{ solution: number[] }>("solve", options(progress, { onProgress })).solution;
  }

  /** Up to `most` solutions. Their order may change between releases. */
  solutions(most: number, progress: Progress = {}): readonly (readonly number[])[] {
    return this.#search<{ solutions: number[][] }>("solutions", most, progress).solutions;
  }

  /** Counts its solutions, up to `most`. */
  count(most: number, progress: Progress = {}): number {
    return this.#search<{ count: number }>("count", most, progress).count;
  }

  /** Whether it has one solution, and why. */
  check(progress: Progress = {}): Check {
    const { verdict, reason } = this.diagnose(progress);
    return Object.freeze({ verdict, reason });
  }

  /** The same with a solution, from one search. */
  diagnose(progress: Progress = {}): Diagnosis {
    return this.#ask("diagnose", options(progress, { onProgress }));
  }

  /** How hard it is. This throws unless it has one solution. */
  grade(progress: Progress = {}): Grade {
    return this.#ask<{ grade: Grade }>("grade", options(progress, { onProgress })).grade;
  }

  /** The easiest step each time, as far as the techniques go. This throws if it has no solution. */
  steps(settings: StepOptions = {}): readonly Step[] {
    return this.#explain(settings);
  }

  /** Those steps up to the first that fills a cell. A full grid has none. */
  hint(settings: StepOptions = {}): readonly Step[] {
    return this.#explain(settings, { hint: "" });
  }

  /** As a file. This throws if the format cannot hold its rules; see also `loss`. */
  write(settings: WriteOptions = {}): string {
    return callForText("write", { ...this.#packed, ...options(settings, WRITING) });
  }

  /** What a format would leave out, in words for a warning, or "" if nothing. */
  loss(format: Format): string {
    return this.#ask<{ loss: string }>("loss", { format: text(format, "format") }).loss;
  }

  /** `read` takes it back. It has numbers for symbols, and never the solution. */
  toJSON(): PuzzleJson {
    return JSON.parse(this.write({ format: "json" })) as PuzzleJson;
  }

  /** Its grid, with any title, recipe and constraints. */
  toString(): string {
    return this.write({ format: "grid" }).trimEnd();
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `Puzzle {\n${this.toString().replace(/^/gm, "  ")}\n}`;
  }

  /** A cell whose clue is taken away may hold any symbol. */
  #keptMarks(): Marks | undefined {
    const any = Array.from({ length: this.size }, (_, i) => i + 1);
    return this.marks?.map((symbols, cell) => (this.clues[cell] ? any : symbols));
  }

  #ask<Reply>(name: string, values?: Arguments): Readonly<Reply> {
    return call<Reply>(name, { ...this.#packed, ...values })[0];
  }

  #search<Reply>(name: string, most: number, progress: Progress): Readonly<Reply> {
    return this.#ask(name, {
      limit: limit(most, "the limit"),
      ...options(progress, { onProgress }),
    });
  }

  #explain(settings: StepOptions, more?: Arguments): readonly Step[] {
    const values = options(settings, { limit, verdict: text, onProgress });
    return this.#ask<{ steps: Step[] }>("steps", { ...values, ...more }).steps;
  }
}
