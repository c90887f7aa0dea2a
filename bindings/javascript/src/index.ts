/**
 * Sudokus and knight's tours from a passphrase, and an EXPERIMENTAL toy cipher.
 *
 * Functions return promises, since the first loads the library. Methods are synchronous. All work
 * runs on the caller's thread, and nothing needs freeing.
 */

export type { Data, Progress } from "./arguments";
export type { CellOptions, Clues, Marks, Symbols } from "./cells";
export { decrypt, encrypt, keystream, keystreamRecipe } from "./cipher";
export type * from "./cipher";
export { PassdokuError, type ErrorCode } from "./error";
export type * from "./explanation";
export { digOrder, generate, readRecipes, recipeOf } from "./generate";
export type * from "./generate";
export { Key, key, keyOfBytes, type Cost, type KeyOptions } from "./key";
export { Layout, layoutOf } from "./layout";
export type { BoxOptions, CellLook, Look, Place, RegionOptions, ShapeOptions } from "./layout";
export type { OnProgress } from "./library";
export { Puzzle, type Format, type StepOptions, type WriteOptions } from "./puzzle";
export { puzzleOf, read, readAll, readEntries } from "./read";
export type * from "./read";
export { readTour, routeOf, squareNames, Tour, tour, tourObstacle } from "./tour";
export type * from "./tour";
export { verifyVectors } from "./vectors";
