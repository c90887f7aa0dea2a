// Solutions, clashes, steps and grades, against brute force and the command.
import assert from "node:assert/strict";
import { test } from "node:test";
import { generate, keyOfBytes, puzzleOf, read } from "passdoku";
import { command, failure, FOUR, FOUR_SOLVED, MARKED, seeded } from "./support.js";

const zero = await keyOfBytes(new Uint8Array(32));
const SYMBOLS = [1, 2, 3, 4];
const CELLS = Array.from({ length: 16 }, (_, cell) => cell);

const housesOf = (cell) => [cell >> 2, cell & 3, cell & 10]; // its row, column and box
const sees = (a, b) => a !== b && housesOf(a).some((house, i) => house === housesOf(b)[i]);
const fits = (grid, cell, symbol) => !grid.some((s, other) => s === symbol && sees(cell, other));

function completions(grid) {
  if (grid.length === 16) return [grid];
  return SYMBOLS.flatMap((s) => (fits(grid, grid.length, s) ? completions([...grid, s]) : []));
}

const GRIDS = completions([]);
const sorted = (grids) => grids.map(String).sort();

test("any 4x4 has the solutions, clashes and candidates of brute force", async () => {
  const random = seeded(1);
  const verdicts = new Set();
  for (let round = 0; round < 200; round++) {
    const near = GRIDS[random(GRIDS.length)];
    const clues = near.map((symbol) => (random(20) ? (random(3) ? 0 : symbol) : 1 + random(4)));
    const expected = GRIDS.filter((grid) => clues.every((s, cell) => !s || s === grid[cell]));
    const verdict = ["none", "unique"][expected.length] ?? "multiple";
    verdicts.add(verdict);

    const puzzle = await puzzleOf(clues);
    assert.deepEqual(sorted(puzzle.solutions(1000)), sorted(expected));
    assert.equal(puzzle.count(3), Math.min(expected.length, 3));
    const { solution, ...check } = puzzle.diagnose();
    assert.deepEqual([check.verdict, check], [verdict, puzzle.check()]);
    assert.ok(solution ? sorted(expected).includes(String(solution)) : verdict === "none");
    if (verdict === "unique") assert.deepEqual(puzzle.solve(), expected[0]);
    else assert.throws(() => puzzle.solve(), failure(/^it has (no|multiple) solution/));

    assert.deepEqual(
      puzzle.clashes(),
      CELLS.filter((cell) => clues[cell] && !fits(clues, cell, clues[cell])),
    );
    assert.deepEqual(
      puzzle.candidates(),
      CELLS.map((cell) => SYMBOLS.filter((symbol) => !clues[cell] && fits(clues, cell, symbol))),
    );
  }
  assert.equal(verdicts.size, 3);
});

test("a position keeps the cages, and loses the recipe and the solution", async () => {
  const killer = await generate(zero, { size: 4, variant: "killer" });
  const sumOf = (grid, cells) => cells.reduce((sum, cell) => sum + grid[cell], 0);
  for (const clues of GRIDS) {
    const right = killer.constraints.every(({ cells, sum }) => sumOf(clues, cells) === sum);
    if (!right) assert.notDeepEqual(killer.with({ clues }).clashes(), []);
  }
  const solved = killer.with({ clues: killer.solution });
  assert.deepEqual([solved.clashes(), solved.recipe, solved.solution], [[], null, null]);
  assert.deepEqual([solved.constraints, solved.rules], [killer.constraints, killer.rules]);
  assert.match(solved.rules, /cage/);
});

test("pencil marks are heeded, and stay until they are dropped", async () => {
  const marked = await read(MARKED);
  const marks = marked.marks.map((symbols, cell) => (cell === 6 ? [2] : symbols));
  const narrowed = marked.with({ marks }).with({ symbols: "WORD" });
  assert.deepEqual(narrowed.solve().slice(6, 8), [2, 1]);
  assert.deepEqual(narrowed.with({ marks: null }).symbols, [..."WORD"]);
  assert.equal(narrowed.with({ marks: null }).count(9), 2);

  assert.deepEqual(
    narrowed.with({ clues: [0, ...marked.clues.slice(1)] }).solve(),
    narrowed.solve(),
  );
  assert.deepEqual((await read("0123............", { symbols: "0-3" })).with({}).symbols, [
    ..."0123",
  ]);

  const wide = Array.from({ length: 64 * 64 }, () => [1, 33, 64]);
  assert.deepEqual((await puzzleOf(new Uint8Array(64 * 64), { marks: wide })).marks, wide);
});

test("steps and grades are the command's", async () => {
  const recipes = [{ difficulty: "expert" }, { difficulty: "extreme" }, { variant: "jigsaw" }];
  for (const recipe of [...recipes, { size: 6, variant: "arrow" }]) {
    const puzzle = await generate(zero, recipe);
    const json = command("explain", { format: "json" }, JSON.stringify(puzzle));
    const { steps, grade } = JSON.parse(json);
    assert.deepEqual([puzzle.steps(), puzzle.grade()], [steps, grade]);
    assert.deepEqual(puzzle.steps({ limit: 3, verdict: "unique" }), steps.slice(0, 3));
  }
});

test("hints lead to the solution, and each ends with the first cell that it fills", async () => {
  const puzzle = await generate(zero, { difficulty: "hard" });
  const clues = [...puzzle.clues];
  let longest = 0;
  for (let hint; (hint = puzzle.with({ clues }).hint()).length;) {
    const filling = hint.filter((step) => step.placements.length);
    assert.deepEqual(filling, hint.slice(-1));
    for (const { cell, symbol } of filling[0].placements) clues[cell] = symbol;
    longest = Math.max(longest, hint.length);
  }
  assert.deepEqual(clues, puzzle.solution);
  assert.ok(longest > 1);
});

test("a hint speaks in the puzzle's symbols, and needs a solution", async () => {
  const four = await read(FOUR);
  assert.match(four.with({ symbols: ["ant", "bee", "cat", "dog"] }).hint()[0].text, /cat/);
  const wrong = four.with({ clues: FOUR_SOLVED.map(() => 1) });
  for (const method of ["hint", "steps", "grade"])
    assert.throws(() => wrong[method](), failure(/no solution/));
});
