// Keys, recipes and their puzzles, against the command.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { digOrder, generate, key, keyOfBytes, layoutOf, readRecipes, recipeOf } from "passdoku";
import { command, failure, MAP, QUICK } from "./support.js";

const SETTINGS = { salt: "Zoe\u0308's  book", ...QUICK };
const SAME_KEY = { passphrase: "tea for two", ...SETTINGS };
const book = await key("tea for two", SETTINGS);

const RECIPES = [
  {},
  { size: 6, number: 7 },
  { box: "3x2", symmetry: "mirror" },
  { size: 16, base: "standard" },
  { difficulty: "hard", symmetry: "rotate180", clues: 28 },
  { minimal: true, number: 2n ** 64n - 1n },
  { date: "2028-02-29" },
  { box: "3x2", variant: "jigsaw" },
  { variant: ["samurai", "diagonal"] },
  { size: 4, variant: "cube" },
  { variant: "killer", difficulty: "hard" },
  { size: 6, variant: "thermo,antiknight" },
  { layout: MAP },
  { layout: "AABB\nAABB\nCCDD\nCCDD\n", variant: "diagonal" },
];

for (const options of RECIPES)
  test(`the command makes the same of ${inspect(options, { breakLength: Infinity })}`, async () => {
    const puzzle = await generate(book, options);
    const made = (more) => command("generate", { ...SAME_KEY, ...options, ...more });
    const json = made({ format: "json" });
    assert.equal(puzzle.write({ format: "json", show: "solution" }), json);
    assert.equal(puzzle.write(), made());

    const { recipe, title, size, solution, constraints = [], ...rest } = JSON.parse(json);
    assert.deepEqual(
      [puzzle.recipe, puzzle.title, puzzle.size, puzzle.solution, puzzle.constraints],
      [recipe, title ?? null, size, solution, constraints.map((each) => ({ cells: [], ...each }))],
    );
    assert.deepEqual(puzzle.clues, rest.puzzle);
    const bits = Array.from(rest.mask, (digit) => parseInt(digit, 16).toString(2).padStart(4, 0));
    assert.equal(puzzle.mask.join(""), bits.join("").slice(0, solution.length));
    if (!options.layout) assert.equal(puzzle.variant, /variant=(\S+)/.exec(recipe)?.[1] ?? "");
    if (rest.regions) assert.deepEqual(puzzle.regions, rest.regions);

    assert.equal((await recipeOf(options)).line, recipe);
    const again = await generate(book, { recipe: puzzle.write(), layout: options.layout });
    assert.deepEqual([again.recipe, again.clues], [recipe, puzzle.clues]);
  });

test("a key has the command's bytes, at the default cost too, and from text or bytes", async () => {
  const hexOf = (made) => Buffer.from(made.bytes()).toString("hex");
  for (const options of [{}, SETTINGS, { ...QUICK, kdfMemory: 16, kdfLanes: 2 }]) {
    const printed = command("key", { passphrase: "thé 🍵", ...options });
    assert.equal(hexOf(await key("the\u0301 🍵", options)), printed.slice(0, 64));
  }
  assert.equal(hexOf(await key(Buffer.from("tea for two"), SETTINGS)), hexOf(book));

  const bare = await keyOfBytes(book.bytes());
  assert.equal((await generate(bare)).write(), command("generate", { key: hexOf(book) }));
});

test("a key's settings are those that are printed", async () => {
  const comments = command("generate", SAME_KEY).match(/(?<=^# ).*/gm);
  assert.deepEqual(book.settings, comments.slice(1));
  assert.equal(book.settings[0], `key-check: ${book.check}`);
  assert.equal((await key("x", { salt: "", kdfMemory: 8, kdfPasses: 3 })).settings.length, 2);
});

test("no log, JSON or copy of a key shows more than its settings", () => {
  const shown = { check: book.check, settings: book.settings };
  assert.deepEqual(JSON.parse(JSON.stringify(book)), shown);
  assert.deepEqual(structuredClone(book), shown);
  assert.deepEqual(Reflect.ownKeys(book), ["check", "settings"]);
  assert.doesNotMatch(inspect(book, { showHidden: true, depth: 9 }), /Uint8Array|tea/);
});

test("a Date counts in UTC, wherever the machine is", async () => {
  process.env.TZ = "Pacific/Kiritimati";
  const late = new Date("2027-01-31T23:30:00Z");
  assert.equal(late.getDate(), 1);
  assert.equal((await generate(book, { date: late })).title, "2027-01-31");
});

test("a printed recipe needs its own key and layout", async () => {
  const recipe = (await generate(book, { layout: MAP })).write();
  const other = await key("tea for too", SETTINGS);
  await assert.rejects(
    generate(other, { recipe, layout: MAP }),
    failure(/key check/, "wrong-passphrase"),
  );
  await assert.rejects(generate(book, { recipe }), failure(/layout/));
  await assert.rejects(generate(book, { recipe, layout: await layoutOf() }), failure(/layout/));
  await assert.rejects(
    generate(book, { recipe: "passdoku/1 sudoku box=3x3 number=1", layout: MAP }),
    failure(/layout/),
  );
});

test("printed recipes give all that it takes to make their puzzles again", async () => {
  const printed = command("generate", { ...SAME_KEY, size: 4, count: 2 });
  const { recipes, keyCheck, saltMatches, ...settings } = await readRecipes(printed);
  const again = await key("tea for two", settings);
  const puzzles = await Promise.all(recipes.map(({ line }) => generate(again, { recipe: line })));
  assert.equal(puzzles.map((puzzle) => puzzle.write()).join("\n"), printed);
  assert.deepEqual([keyCheck, saltMatches], [book.check, false]);
  assert.ok((await readRecipes(printed, { salt: "Zoe\u0308's book" })).saltMatches);

  const many = await readRecipes(`recipe: ${recipes[0].line} count: 18446744073709551615`);
  assert.equal(many.recipes[0].count, 2n ** 64n - 1n);
});

test("a recipe tells its layout and whether it has constraints, with no key", async () => {
  const killer = await recipeOf({ size: 6, variant: "killer" });
  assert.deepEqual([killer.hasConstraints, killer.layout.box], [true, "2x3"]);
  const own = await recipeOf({ layout: MAP });
  assert.deepEqual([own.hasConstraints, own.layout.size, own.layout.variant], [false, 5, null]);
  assert.equal((await recipeOf({ recipe: own.line })).layout, null);
});

test("the dig's order, played again, gives the puzzle", async () => {
  const options = { size: 6, minimal: true };
  const puzzle = await generate(book, options);
  const clues = [...puzzle.solution];
  for (const cell of await digOrder(book, options)) {
    clues[cell] = 0;
    if (puzzle.with({ clues }).count(2) > 1) clues[cell] = puzzle.solution[cell];
  }
  assert.deepEqual(clues, puzzle.clues);
});
