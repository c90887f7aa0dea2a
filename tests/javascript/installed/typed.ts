// A TypeScript user's file. The checker fails if a line that expects an error has none.
import { decrypt, encrypt, generate, key, PassdokuError, read, tour, type Puzzle } from "passdoku";

const mine = await key("tea for two", { salt: "my book" });
const puzzle: Puzzle = await generate(mine, { size: 9, difficulty: "hard", number: 2n ** 63n });
export const mask: readonly number[] = puzzle.mask;
export const rating: number = (await read(puzzle.write())).grade().rating;
export const cells: number[] = (await read(puzzle.toJSON())).toJSON().puzzle;
export const names: readonly string[] = (await tour({ board: 8, closed: true })).names;
export const plain: Uint8Array = await decrypt(await encrypt("hello", "tea"), "tea");
export const isDamaged = (error: unknown): boolean =>
  error instanceof PassdokuError && error.code === "damaged";

// @ts-expect-error: a passphrase is no key
await generate("tea for two");
// @ts-expect-error: there is no such difficulty
await generate(mine, { difficulty: "tricky" });
// @ts-expect-error: there is no such option
await generate(mine, { sise: 9 });
// @ts-expect-error: a puzzle never changes
puzzle.clues[0] = 1;
// @ts-expect-error: a puzzle that was read has no solution
export const solution: readonly number[] = puzzle.solution;
