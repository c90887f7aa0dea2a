/** What the page may ask of the library. Each method is an EXPORT in the C files above. */

export interface Cell {
  name: string;
  row: number;
  column: number;
  tile: number;
  /** 0xRRGGBB, on white paper. */
  background: number;
  /** Whether the line of a diagonal crosses it. */
  falling: boolean;
  rising: boolean;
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

export interface Candidate {
  cell: number;
  symbol: number;
}

/** As much as the page uses of a step in `passdoku explain --format json`. */
export interface Step {
  technique: string;
  text: string;
  cells: number[];
  others: number[];
  regions: number[];
  links: Candidate[];
  placements: Candidate[];
  eliminations: Candidate[];
}

export interface Hint {
  steps: Step[];
  /** The cells of each region. */
  regions: number[][];
}

export interface NextJumps {
  jumps: { square: number; onward: number }[];
  obstacle: string;
  closes: boolean;
}

type Bytes = Uint8Array;
type PuzzleArguments = [layout: Bytes, cells: Bytes];
/** A recipe as it was printed. What the text does not give is empty or 0. */
export interface Printed {
  recipe: string;
  hasMore: boolean;
  check: string;
  salt: string;
  saltMatches: boolean;
  kib: number;
  passes: number;
  lanes: number;
}

type Route = [rows: number, columns: number, closed: boolean, squares: Int32Array];

/** Bytes come back as hex. A cost of 0 is the default. Commas separate symbols. */
export interface Methods {
  key(
    passphrase: string,
    salt: string,
    kib: number,
    passes: number,
  ): { key: string; check: string; quotedSalt: string };
  printed(text: string, salt: string): Printed;
  recipe(size: number, tier: number, variant: string, number: number): { recipe: string };
  blank(recipe: string): { layout: Layout };
  generate(key: Bytes, recipe: string): Generated;

  layout(...puzzle: PuzzleArguments): { layout: Layout };
  clashes(...puzzle: PuzzleArguments): { cells: number[] };
  candidates(...puzzle: PuzzleArguments): { marks: number[][] };
  solve(...puzzle: [...PuzzleArguments, symbols: string]): Verdict;
  hint(...puzzle: [...PuzzleArguments, symbols: string, unique: boolean]): Hint;

  read(text: Bytes, size: number, variant: string): Puzzle & { count: number };
  write(...puzzle: [...PuzzleArguments, asCsv: boolean]): { text: string };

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
