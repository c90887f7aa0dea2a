// What a caller may get wrong, and what becomes of the values that go in and come out.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import * as passdoku from "passdoku";
import { failure, FOUR, FOUR_SOLVED, MAP, QUICK } from "./support.js";

const { decrypt, encrypt, generate, key, keyOfBytes, keystream, layoutOf } = passdoku;
const { puzzleOf, read, readEntries, routeOf, tour } = passdoku;

const zero = await keyOfBytes(new Uint8Array(32));
const [four, route] = [await read(FOUR), await tour({ board: 5 })];
const file = await encrypt("", "x", { size: 4, ...QUICK });

const SHAPE = "size box variant layout";
const RECIPE = `${SHAPE} difficulty symmetry clues minimal base number date recipe`;
const COST = "kdfMemory kdfPasses kdfLanes";

/** For each function and method: good arguments, and the options that may follow them. */
const CALLS = [
  [passdoku, "key", ["x"], `salt ${COST}`],
  [passdoku, "keyOfBytes", [zero.bytes()]],
  [passdoku, "generate", [zero], `${RECIPE} onProgress`],
  [passdoku, "digOrder", [zero], `${RECIPE} onProgress`],
  [passdoku, "recipeOf", [], RECIPE],
  [passdoku, "readRecipes", ["passdoku/1 sudoku box=2x2 number=1"], "salt"],
  [passdoku, "layoutOf", [], `${SHAPE} regions`],
  [passdoku, "puzzleOf", [FOUR_SOLVED], `${SHAPE} marks symbols constraints`],
  [passdoku, "read", [FOUR], `${SHAPE} symbols advice`],
  [passdoku, "readAll", [FOUR], `${SHAPE} symbols advice`],
  [passdoku, "readEntries", [FOUR], `${SHAPE} symbols advice`],
  [passdoku, "tour", [], "board closed start route key number recipe onProgress"],
  [passdoku, "routeOf", ["a1"], "board"],
  [passdoku, "readTour", ["a1"], "board"],
  [passdoku, "tourObstacle", [], "board closed start"],
  [passdoku, "squareNames", [8]],
  [passdoku, "keystream", [zero, 1], "size box design base onProgress"],
  [passdoku, "keystreamRecipe", [], "size box number"],
  [passdoku, "encrypt", ["", "x"], `size box mode armor ${COST} onProgress`],
  [passdoku, "decrypt", [file, "x"], "kdfLimit onProgress"],
  [passdoku, "verifyVectors", ["{}"], "onProgress"],
  [four, "with", [], "clues marks symbols"],
  [four, "solve", [], "onProgress"],
  [four, "check", [], "onProgress"],
  [four, "diagnose", [], "onProgress"],
  [four, "grade", [], "onProgress"],
  [four, "count", [1], "onProgress"],
  [four, "solutions", [1], "onProgress"],
  [four, "steps", [], "limit verdict onProgress"],
  [four, "hint", [], "limit verdict onProgress"],
  [four, "write", [], "format show symbols onProgress"],
  [four, "loss", ["csv"]],
  [route, "finish", [], "closed onProgress"],
  [route, "check", [], "closed"],
  [route, "write", [], "format"],
];

/** No argument or option takes any of these. */
const NEVER_RIGHT = [-1, 1.5, NaN, 2 ** 64, -1n, 2n ** 64n, "a\ud800", Symbol(), new Map(), [{}]];

async function assertRefused(owner, name, values, pattern = /./) {
  const isClear = (error) =>
    (error instanceof TypeError || error.code === "bad-argument") &&
    /must be|there is no option|surrogate|bigint/.test(error.message) &&
    pattern.test(error.message);
  if (owner === passdoku) await assert.rejects(owner[name](...values), isClear, name);
  else assert.throws(() => owner[name](...values), isClear, name);
}

test("the table has every function", () => {
  const functions = Object.keys(passdoku).filter((name) => /^[a-z]/.test(name));
  const listed = CALLS.flatMap(([owner, name]) => (owner === passdoku ? [name] : []));
  assert.deepEqual(listed.sort(), functions);
});

test("each bad argument and option is refused, and by a rejection if there is a promise", async () => {
  for (const [owner, name, good, options] of CALLS) {
    for (const index of good.keys())
      for (const bad of [...NEVER_RIGHT, undefined, null]) {
        const values = good.map((value, i) => (i === index ? bad : value));
        await assertRefused(owner, name, values);
      }
    if (!options) continue;
    for (const bad of [null, 9, "size", [], { sise: 9 }, { toString: 9 }])
      await assertRefused(owner, name, [...good, bad]);
    for (const option of options.split(" "))
      for (const bad of NEVER_RIGHT)
        await assertRefused(owner, name, [...good, { [option]: bad }], /^(?!there is no)/);
  }
});

test("a value that the library cannot take is never cut or taken for a default", async () => {
  const recipes = [
    [{ size: 0 }, /size must be a whole number from 1/],
    [{ size: 7 }, /6|8/],
    [{ size: 9, box: "2x3" }, /2x3/],
    [{ size: 4, layout: MAP }, /size 5|5 symbols|5 cells/],
    [{ clues: 0 }, /clues/],
    [{ clues: 2 ** 32 + 30 }, /clues/],
    [{ number: 0 }, /number/],
    [{ number: 2 ** 53 }, /give a bigint/],
    [{ difficulty: "" }, /difficulty/],
    [{ difficulty: "easy\0" }, /NUL/],
    [{ variant: ["killer", ""] }, /variant\[1\]/],
    [{ date: "2027-02-30" }, /no such day/],
    [{ date: new Date(NaN) }, /invalid Date/],
    [{ date: new Date(8e15) }, /date/],
    [{ date: "2027-01-31", number: 1 }, /date does not go with number/],
    [{ layout: MAP, box: "2x2" }, /layout does not go with box/],
    [{ recipe: "passdoku/1 sudoku box=3x3 number=1", minimal: true }, /not go with minimal/],
  ];
  for (const [options, message] of recipes)
    await assert.rejects(generate(zero, options), failure(message));

  const others = [
    [key("x", { salt: "a\0b" }), /NUL/],
    [key("", QUICK), /passphrase/],
    [key("x", { kdfPasses: 2 ** 31 }), /passes/],
    [keyOfBytes(new Uint8Array(31)), /32 bytes, not 31/],
    [puzzleOf([1, 2, 3]), /3 cells/],
    [puzzleOf(FOUR_SOLVED.map((symbol) => symbol + 1)), /r1c4 holds 5/],
    [puzzleOf(FOUR_SOLVED.map((symbol) => symbol + 256)), /clues\[0\]/],
    [puzzleOf([FOUR_SOLVED.slice(0, 8), FOUR_SOLVED.slice(8)]), /2 rows/],
    [puzzleOf(FOUR_SOLVED, { marks: [[1]] }), /marks for 1 cells/],
    [puzzleOf([1], { layout: four.layout }), /1 clues/],
    [layoutOf({ size: 4, regions: [[]] }), /each region/],
    [tour({ number: 2 }), /needs a key/],
    [tour({ key: zero, route: "a1" }), /route does not go with key/],
    [tour({ start: 64 }), /off the 8x8 board/],
    [tour({ start: "j9" }), /off the 8x8 board/],
    [tour({ board: "big" }), /board/],
    [tour({ board: 2001 }), /2000/],
    [keystream(zero, 1, { design: "rot13" }), /design/],
  ];
  await Promise.all(others.map(([call, message]) => assert.rejects(call, failure(message))));

  assert.throws(() => four.write({ symbols: "ABCDE" }), failure(/5 symbols/));
  assert.throws(() => four.write({ format: "pdf" }), failure(/format/));
  assert.throws(() => four.hint({ verdict: "sure" }), failure(/verdict/));
});

test("an error for a key does not show what was given instead", async () => {
  const message = "key must be a Key, not string";
  await assert.rejects(generate("tea for two"), { name: "TypeError", message });
  await assert.rejects(generate(keyOfBytes(zero.bytes())), /await it first/);
  await assert.rejects(generate({ ...zero }), TypeError);
});

test("a guess at the interface is told what to do", async () => {
  await assert.rejects(tour(8), /must be an object { board, closed,/);
  for (const name of ["Key", "Layout", "Puzzle", "Tour"])
    assert.throws(() => new passdoku[name](FOUR_SOLVED), RegExp(`a ${name} comes from`));
});

test("an option that is undefined or null is left out", async () => {
  const options = { size: undefined, date: null, number: 1, variant: [], minimal: false };
  assert.deepEqual(await generate(zero, options), await generate(zero));
  assert.deepEqual(four.with({ clues: undefined, symbols: null }), four);
  for (const [owner, name, good, all] of CALLS.filter((call) => call[3])) {
    if (["key", "encrypt", "verifyVectors"].includes(name)) continue; // slow, or fails
    const nulls = Object.fromEntries(all.split(" ").map((option) => [option, null]));
    assert.deepEqual(await owner[name](...good, nulls), await owner[name](...good, {}), name);
  }
});

test("an option that is inherited counts", async () => {
  assert.equal((await generate(zero, Object.create({ size: 4 }))).size, 4);
});

test("values are taken at the time of the call, and left as they are", async () => {
  const [passphrase, message, clues] = [Buffer.from("x"), Buffer.from("hi"), [...FOUR_SOLVED]];
  const options = { size: 4, ...QUICK };
  await encrypt(message, passphrase, options);
  assert.equal(`${passphrase}${message}`, "xhi");

  const calls = [
    encrypt(message, passphrase, options),
    puzzleOf(clues),
    routeOf(clues.slice(0, 1)),
  ];
  for (const values of [passphrase, message, clues]) values.fill(0);
  options.size = 7;
  const [sealed, puzzle, begun] = await Promise.all(calls);
  assert.equal(Buffer.from(await decrypt(sealed, "x")).toString(), "hi");
  assert.deepEqual([puzzle.clues, begun.squares], [FOUR_SOLVED, [3]]);
});

test("values may be parts of a buffer, or come from another realm", async () => {
  const foreign = runInNewContext("({ bytes: new Uint8Array(40).fill(7, 32), date: new Date(0) })");
  const same = await keyOfBytes(foreign.bytes.subarray(0, 32));
  assert.equal(same.check, zero.check);
  assert.equal((await generate(same, { date: foreign.date })).title, "1970-01-01");
});

test("what comes out is frozen at every depth, or a copy of its own", async () => {
  const assertFrozen = (value) => {
    assert.ok(Object.isFrozen(value), value);
    Object.values(value ?? {}).forEach(
      (member) => typeof member === "object" && assertFrozen(member),
    );
  };
  const killer = await generate(zero, { size: 4, variant: "killer" });
  const { solution, mask, layout, symbols } = killer;
  [
    zero,
    killer,
    solution,
    mask,
    layout,
    symbols,
    layout.look(),
    layout.places,
    killer.steps(),
  ].forEach(assertFrozen);
  [route, route.names, await readEntries(FOUR)].forEach(assertFrozen);

  zero.bytes().fill(1);
  assert.deepEqual(zero.bytes(), new Uint8Array(32));
  assert.equal((await keystream(zero, 5)).buffer.byteLength, 5);
});
