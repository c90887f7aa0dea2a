/** What the page may ask of the library. Each method is an EXPORT in the C files above. */

export interface Cell {
  name: string;
  row: number;
  column: number;
  tile: number;
  /** 0xRRGGBB, on white paper. */
  background: number;
  /** Whether the line of a diagonal crosses it. */
  falls: boolean;
  rises: boolean;
  tags: string;
}

export interface Layout {
  /** How it is stored and sent; see layout.h. */
  hex: string;
  size: number;
  /** Whether a reader of bare cells would take it for what it is. */
  usual: boolean;
  rules: string;
  rows: number;
  columns: number;
  cells: Cell[];
}

export interface Puzzle {
  layout: Layout;
  clues: number[];
  marks: number[][];
  symbols: string[];
}

export interface Generated {
  layout: Layout;
  clues: number[];
  solution: number[];
  /** In which the dig visited the cells. */
  order: number[];
}

export interface Verdict {
  count: 0 | 1 | 2;
  reason: string;
  solution: number[];
}

export interface Step {
  technique: string;
  sentence: string;
  pattern: number[];
  area: number[];
  /** Whether its changes fill a cell, or else strike candidates. */
  places: boolean;
  changes: { cell: number; symbols: number[] }[];
}

export interface NextJumps {
  jumps: { square: number; onward: number }[];
  obstacle: string;
  closes: boolean;
}

type Bytes = Uint8Array;
type PuzzleArguments = [layout: Bytes, cells: Bytes];
type Route = [rows: number, columns: number, closed: boolean, squares: Int32Array];

/** Bytes come back as hex. A cost of 0 is the default. */
export interface Methods {
  key(
    passphrase: string,
    salt: string,
    kib: number,
    passes: number,
  ): { key: string; check: string };
  recipe(size: number, tier: number, variant: string, number: number): { recipe: string };
  blank(recipe: string): { layout: Layout };
  generate(key: Bytes, recipe: string): Generated;

  clashes(...puzzleArguments: PuzzleArguments): { cells: number[] };
  candidates(...puzzleArguments: PuzzleArguments): { marks: number[][] };
  solve(...puzzleArguments: [...PuzzleArguments, names: Bytes]): Verdict;
  hint(...puzzleArguments: [...PuzzleArguments, names: Bytes, unique: boolean]): { steps: Step[] };

  read(text: Bytes, size: number, variant: string): Puzzle & { count: number };
  adopt(...puzzleArguments: PuzzleArguments): Puzzle;
  write(...puzzleArguments: [...PuzzleArguments, asCsv: boolean]): { text: string };

  chessboard(rows: number, columns: number): { names: string[] };
  jumps(...route: Route): NextJumps;
  finish(...route: Route): { route: number[]; takenBack: number; fewest: boolean };

  maskRecipe(size: number): { recipe: string };
  keystream(key: Bytes, boxRows: number, boxColumns: number, size: number): { bytes: string };
  encrypt(passphrase: string, message: string, mode: number): { armor: string };
  decrypt(passphrase: string, file: string): { bytes: string };
}

export type Method = keyof Methods;
export type Argument = Parameters<Methods[Method]>[number];

export interface Request {
  method: Method;
  values: Argument[];
}

/** Requests are answered in order. `total` is 0 if it is unknown. */
export type Report =
  | { kind: "progress"; done: number; total: number }
  | { kind: "reply"; json: string }
  | { kind: "refusal"; message: string }
  | { kind: "crash"; message: string };
