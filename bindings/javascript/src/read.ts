/** Puzzles from text in any format, or from plain numbers. */

import { data, fileOrJson, list, members, options, text, words, type Data } from "./arguments.js";
import { CELLS, clues, type CellOptions, type Clues, type Symbols } from "./cells.js";
import { PassdokuError } from "./error.js";
import type { Constraint } from "./explanation.js";
import { SHAPE, shapeOptions, type ShapeOptions } from "./layout.js";
import { call, loadAndCall, type Arguments } from "./library.js";
import { packedIn, Puzzle, type Bounds, type PuzzleJson } from "./puzzle.js";

/** The clauses with which an error points to an option. Each {} stands for a detail. */
export interface Advice {
  /** "give its size" */
  size?: string;
  /** "needs its size to be given" */
  needsSize?: string;
  /** "give the shape of its boxes" */
  box?: string;
  /** "choose the variant {}" */
  variant?: string;
  /** "the manual lists them" */
  knownVariants?: string;
  /** "other symbols must be listed" */
  symbols?: string;
  /** "list the symbols as {} or as {}" */
  zero?: string;
  /** "give that layout too" */
  layout?: string;
  /** "add a map, or use grid or json" */
  pieces?: string;
  /** "the options ask for others" */
  otherBox?: string;
  /** "the options ask for another" */
  otherVariant?: string;
  /** "the options ask for another" */
  otherLayout?: string;
}

/** What a file may not show. A puzzle that contradicts these is refused. */
export interface ReadOptions extends ShapeOptions {
  symbols?: Symbols | undefined;
  /** Your own wording for such clauses, in up to 79 bytes each. "" leaves one out. */
  advice?: Advice | undefined;
}

/** A text or file in any format that the command reads, or JSON that is parsed already. */
export type Source = Data | PuzzleJson | readonly PuzzleJson[];

export interface NumbersOptions extends ShapeOptions, CellOptions {
  /** Cages, lines, dots and the like. A rule of the whole grid needs no `cells`. */
  constraints?: readonly (Omit<Constraint, "cells"> & Partial<Constraint>)[] | undefined;
}

/** A puzzle in a file, or a place where none could be read. */
export interface Entry {
  /** Where it starts, from 1. */
  readonly line: number;
  /** Such as "line 4: 8 cells, but the rows above have 9". */
  readonly error: string | null;
  /** It is made when it is first asked for, so that a large file costs little. */
  readonly puzzle: Puzzle | null;
}

const CLAUSES: Record<keyof Advice, typeof text> = {
  size: text,
  needsSize: text,
  box: text,
  variant: text,
  knownVariants: text,
  symbols: text,
  zero: text,
  layout: text,
  pieces: text,
  otherBox: text,
  otherVariant: text,
  otherLayout: text,
};

function advice(value: unknown, name: string): Arguments {
  const clauses = Object.entries(options(value, CLAUSES, name));
  return Object.fromEntries(clauses.map(([clause, wording]) => [`advice.${clause}`, wording]));
}

function readOptions(file: Source, given: ReadOptions): Arguments {
  return {
    ...shapeOptions(given, { ...SHAPE, symbols: words, advice }),
    input: fileOrJson(file, "puzzle"),
  };
}

interface EntryReply {
  line: number;
  error?: string;
  bounds?: Bounds;
}

class FileEntry implements Entry {
  readonly line: number;
  readonly error: string | null;
  readonly #output: Uint8Array;
  readonly #bounds: Bounds | undefined;
  #puzzle?: Puzzle;

  constructor({ line, error, bounds }: EntryReply, output: Uint8Array) {
    this.line = line;
    this.error = error ?? null;
    this.#output = output;
    this.#bounds = bounds;
    Object.freeze(this);
  }

  get puzzle(): Puzzle | null {
    if (!this.#bounds) return null;
    return (this.#puzzle ??= Puzzle.of(call("unpack", packedIn(this.#output, this.#bounds))));
  }
}

/**
 * Reads the one puzzle in a text or file.
 *
 * @example
 * (await read("1.3. .4.2 2... ...1")).solve();
 */
export async function read(file: Source, shape: ReadOptions = {}): Promise<Puzzle> {
  return Puzzle.of(await loadAndCall("read", readOptions(file, shape)));
}

async function entriesOf(values: Arguments): Promise<Entry[]> {
  const [{ entries }, output] = await loadAndCall<{ entries: EntryReply[] }>("readEntries", values);
  return entries.map((entry) => new FileEntry(entry, output));
}

/** Reads each entry of a file, and goes on past those that are no puzzles. */
export async function readEntries(
  file: Source,
  shape: ReadOptions = {},
): Promise<readonly Entry[]> {
  return Object.freeze(await entriesOf(readOptions(file, shape)));
}

/** Reads all the puzzles of a file. A bad one is an error, which names its line. So is an empty file. */
export async function readAll(file: Source, shape: ReadOptions = {}): Promise<readonly Puzzle[]> {
  const entries = await entriesOf({ ...readOptions(file, shape), strict: "" });
  return Object.freeze(entries.flatMap((entry) => entry.puzzle ?? []));
}

function constraints(value: unknown, name: string): string {
  return JSON.stringify(list(value, name).map((each) => members(each, "a constraint")));
}

/** The reader knows which layout and constraints a count of cells and a variant stand for. */
async function rulesOf(cells: number, { constraints, ...shape }: Arguments): Promise<Arguments> {
  const rules = typeof constraints === "string" ? constraints : "[]";
  const input = data(
    `{"puzzle":[${new Uint8Array(cells).join()}],"constraints":${rules}}`,
    "clues",
  );
  try {
    const values = { ...shape, input, "advice.pieces": "give them as a layout" };
    const [{ bounds }, output] = await loadAndCall<{ bounds: Bounds }>("read", values);
    return packedIn(output, bounds);
  } catch (error) {
    // The caller never saw that text.
    if (error instanceof PassdokuError && !shape.layoutFile)
      throw new PassdokuError(error.code, error.message.replace(/^line 1: /, ""));
    throw error;
  }
}

/**
 * The puzzle of plain numbers. Their count tells the size of an ordinary grid.
 *
 * @example
 * await puzzleOf([[1, 0, 3, 0], [0, 4, 0, 2], [2, 0, 0, 0], [0, 0, 0, 1]]);
 */
export async function puzzleOf(cells: Clues, settings: NumbersOptions = {}): Promise<Puzzle> {
  const { marks, symbols, ...shape } = shapeOptions(settings, { ...SHAPE, ...CELLS, constraints });
  const content = { clues: clues(cells, "clues"), marks, symbols };
  const isWhole = (shape.layout ?? shape.layoutFile) && !shape.variant && !shape.constraints;
  const rules = isWhole ? shape : await rulesOf(content.clues.length, shape);
  return Puzzle.of(await loadAndCall("puzzleOf", { ...rules, ...content }));
}
