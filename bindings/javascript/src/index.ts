/**
 * Sudokus and knight's tours from a passphrase, and an EXPERIMENTAL toy cipher.
 *
 * Functions return promises, since the first loads the library. Methods are synchronous. All work
 * runs on the caller's thread, and nothing needs freeing.
 */

export type { Data, Progress } from "./arguments.js";
export type { CellOptions, Clues, Marks, Symbols } from "./cells.js";
export { decrypt, encrypt, keystream, keystreamRecipe } from "./cipher.js";
export type * from "./cipher.js";
export { PassdokuError, type ErrorCode } from "./error.js";
export type * from "./explanation.js";
export { digOrder, generate, readRecipes, recipeOf } from "./generate.js";
export type * from "./generate.js";
export { Key, key, keyOfBytes, type Cost, type KeyOptions } from "./key.js";
export { Layout, layoutOf } from "./layout.js";
export type { BoxOptions, CellLook, Look, Place, RegionOptions, ShapeOptions } from "./layout.js";
export type { OnProgress } from "./library.js";
export {
  Puzzle,
  type Format,
  type PuzzleJson,
  type StepOptions,
  type WriteOptions,
} from "./puzzle.js";
export { puzzleOf, read, readAll, readEntries } from "./read.js";
export type * from "./read.js";
export { readTour, routeOf, squareNames, Tour, tour, tourObstacle } from "./tour.js";
export type * from "./tour.js";
export { verifyVectors } from "./vectors.js";
