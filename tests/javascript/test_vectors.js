// The published vectors: all through the library's verifier, and then through the package's
// ordinary functions, since the verifier needs none of their conversions.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import * as passdoku from "passdoku";

const FOLDER = new URL("../../vectors/", import.meta.url);
const NAMES = readdirSync(FOLDER).filter((name) => name !== "schema.json");

const file = (name) => readFileSync(new URL(name, FOLDER));
const groupsOf = (name) => JSON.parse(file(name)).testGroups;
const hex = (bytes) => Buffer.from(bytes).toString("hex");
const blake2b = (input) => execFileSync("b2sum", ["-l", "256"], { input }).toString().slice(0, 64);
const keyOf = (input) => passdoku.keyOfBytes(bytesOf(input.key));
const refused = (promise, code) => assert.rejects(promise, { name: "PassdokuError", code });

/** Of hex, or of a list of runs. */
function bytesOf(value) {
  const run = (item) => (typeof item === "number" ? Buffer.alloc(item) : Buffer.from(item, "hex"));
  return Buffer.concat([value].flat().map(run));
}

/** Bytes that are not UTF-8 become a string that is not Unicode. */
function textOf(value) {
  return bytesOf(value).toString().replaceAll("\ufffd", "\ud800");
}

function bitsOf(mask, count) {
  const bytes = bytesOf(mask);
  return Array.from({ length: count }, (_, at) => (bytes[at >> 3] >> (7 - (at & 7))) & 1);
}

/** The fields of a recipe as options. */
function optionsOf(recipe) {
  const convert = { number: BigInt, clues: Number, minimal: Boolean, closed: Boolean };
  const fields = [...recipe.matchAll(/(\w+)=(\S+)/g)];
  return Object.fromEntries(
    fields.map(([, name, text]) => [name, (convert[name] ?? String)(text)]),
  );
}

/** A recipe is read as it may have been copied, so this invalid line stands for a valid one. */
const TOLERATED = new Map([
  ["passdoku/1 sudoku box=3x3 number=1\n", "passdoku/1 sudoku box=3x3 number=1"],
]);

const layoutFile = ({ layout }) => layout && JSON.stringify(layout);

function derivedKey(input, spell) {
  return passdoku.key(spell(input.passphrase), {
    salt: textOf(input.salt_text),
    kdfMemory: input.kdf_memory,
    kdfPasses: input.kdf_passes,
    kdfLanes: input.kdf_lanes,
  });
}

function assertKey(key, output) {
  assert.deepEqual([hex(key.bytes()), key.check], [output.key, output.key_check]);
}

async function checkKey({ input, output, result }) {
  for (const spell of [bytesOf, textOf])
    if (result === "invalid") await refused(derivedKey(input, spell), "bad-argument");
    else assertKey(await derivedKey(input, spell), output);
}

async function checkRecipe({ input, result }) {
  const { recipe } = input;
  if (result === "valid") return assert.equal((await passdoku.recipeOf({ recipe })).line, recipe);
  await refused(passdoku.recipeOf({ recipe }), "bad-argument");
  const making = passdoku.generate(await keyOf(input), { recipe });
  if (TOLERATED.has(recipe)) assert.equal((await making).recipe, TOLERATED.get(recipe));
  else await refused(making, "bad-argument");
}

async function checkBaseGrid({ input, output }) {
  const puzzle = await passdoku.generate(await keyOf(input), { recipe: input.recipe });
  assert.deepEqual(puzzle.solution, output.solution);
}

function assertPieces(puzzle, pieces) {
  const regions = new Set(puzzle.regions.map((cells) => String([...cells].sort((a, b) => a - b))));
  for (const first of new Set(pieces))
    assert.ok(regions.has(String([...pieces.keys()].filter((cell) => pieces[cell] === first))));
}

async function checkDig({ input, output, result, flags }, key) {
  const byLine = { recipe: input.recipe, layout: layoutFile(input) };
  if (result === "invalid") {
    const code = flags[0] === "NotFound" ? "not-found" : "bad-argument";
    return refused(passdoku.generate(key, byLine), code);
  }
  const puzzle = await passdoku.generate(key, byLine);
  assert.equal(puzzle.recipe, input.recipe);
  assert.deepEqual(puzzle.solution, output.solution);
  assert.deepEqual(puzzle.clues, output.puzzle);
  assert.deepEqual(puzzle.mask, bitsOf(output.mask, output.puzzle.length));
  assert.deepEqual(
    puzzle.constraints,
    (output.constraints ?? []).map((each) => ({ cells: [], ...each })),
  );
  if (output.pieces) assertPieces(puzzle, output.pieces);

  // No option names a keystream's puzzle.
  const own = input.layout && { box: undefined, layout: layoutFile(input) };
  const byOptions = / sudoku /.test(input.recipe) ? { ...optionsOf(input.recipe), ...own } : byLine;
  assert.deepEqual(await passdoku.digOrder(key, byOptions), output.order);
}

async function checkPuzzle(vector) {
  const key = await derivedKey(vector.input, textOf);
  assertKey(key, vector.output);
  await checkDig(vector, key);
}

async function checkKeystream({ input, output }) {
  const key = await keyOf(input);
  const { box, design, base } = input;
  const bytes = await passdoku.keystream(key, input.bytes, { box, design, base });
  assert.equal(hex(bytes), output.keystream);
  for (const [index, packed] of (output.masks ?? []).entries()) {
    const recipe = await passdoku.keystreamRecipe({ box, number: index + 1 });
    const { mask } = await passdoku.generate(key, { recipe });
    assert.deepEqual(mask, bitsOf(packed, mask.length));
  }
}

/** The salt of a new file is random, so only the way back can be compared. */
async function checkEncrypt({ input, output }) {
  const plaintext = hex(bytesOf(input.plaintext));
  assert.equal(
    hex(await passdoku.decrypt(bytesOf(output.file), bytesOf(input.passphrase))),
    plaintext,
  );
  assert.equal(hex(await passdoku.decrypt(output.armor, textOf(input.passphrase))), plaintext);
}

async function checkDecrypt({ input, output, result }) {
  const opening = passdoku.decrypt(bytesOf(input.file), bytesOf(input.passphrase));
  if (result === "invalid") return refused(opening, output.error.replace(" ", "-"));
  const message = await opening;
  assert.deepEqual(
    [message.length, blake2b(message)],
    [output.released_bytes, output.released_blake2b],
  );
}

/** These are impossible for another reason than that a board has no such tour. */
const OFF_THE_BOARD = /board=0x8|board=8x8 number=1 start=(r1c9|r9c1)/;

async function checkTour({ input, output, result, flags }) {
  const key = await keyOf(input);
  const { recipe } = input;
  if (result === "invalid") {
    const hasNone = flags[0] === "Impossible" && !OFF_THE_BOARD.test(recipe);
    return refused(passdoku.tour({ key, recipe }), hasNone ? "no-tour" : "bad-argument");
  }
  for (const options of [{ recipe }, optionsOf(recipe)]) {
    const tour = await passdoku.tour({ key, ...options });
    const words = Buffer.alloc(4 * tour.squares.length);
    tour.squares.forEach((square, index) => words.writeUInt32LE(square, 4 * index));
    assert.equal(tour.recipe, recipe);
    assert.equal(`${tour.rows}x${tour.columns}`, optionsOf(recipe).board);
    assert.deepEqual(tour.squares.slice(0, 400), output.squares);
    assert.equal(blake2b(words), output.squares_blake2b);
  }
}

/** The package makes no book, but any puzzle of one. */
async function checkBook({ input, output, flags }) {
  const key = await keyOf(input);
  if (flags[0] === "NotFound")
    await refused(passdoku.generate(key, { recipe: output.last_recipe }), "not-found");
  for (const [index, { puzzles }] of (output.chapters ?? []).entries()) {
    const layout = layoutFile(input.chapters[index]);
    for (const { recipe, tier } of puzzles) {
      const puzzle = await passdoku.generate(key, { recipe, layout });
      assert.deepEqual([puzzle.recipe, puzzle.grade().tier], [recipe, tier]);
    }
  }
}

/** It is null for a type that only the verifier can compute. */
const CHECKS = {
  key: checkKey,
  recipe: checkRecipe,
  stream: null,
  base_grid: checkBaseGrid,
  dig: async (vector) => checkDig(vector, await keyOf(vector.input)),
  puzzle: checkPuzzle,
  keystream: checkKeystream,
  design: checkKeystream,
  encrypt: checkEncrypt,
  decrypt: checkDecrypt,
  tour: checkTour,
  disguise: null,
  book: checkBook,
};

test("the types of the published vectors are those that are known here", () => {
  const types = NAMES.flatMap(groupsOf).map(({ type }) => type);
  assert.deepEqual(new Set(types), new Set(Object.keys(CHECKS)));
});

for (const name of NAMES) {
  test(`the verifier passes all of ${name}`, async () => {
    const count = groupsOf(name).flatMap(({ tests }) => tests).length;
    assert.equal(await passdoku.verifyVectors(file(name)), count);
  });

  for (const { type, tests } of groupsOf(name).filter(({ type }) => CHECKS[type]))
    test(`the ordinary functions agree with ${name}`, async () => {
      for (const vector of tests)
        await CHECKS[type](vector).catch((cause) => {
          throw new Error(`test ${vector.tcId}, ${vector.comment}`, { cause });
        });
    });
}

test("the verifier names a value that was altered", async () => {
  const suite = JSON.parse(file("stream.json"));
  suite.testGroups[0].tests[1].output.words[7]++;
  await assert.rejects(passdoku.verifyVectors(JSON.stringify(suite)), {
    code: "damaged",
    message: /^stream test 2: output\.words\[7\] differs/,
  });
});

test("the verifier takes a file however it was saved, and no other file", async () => {
  const text = `\ufeff${file("recipe.json")}`.replaceAll("\n", "\r\n");
  const count = groupsOf("recipe.json")[0].tests.length;
  for (const saved of [text, Buffer.from(text), Buffer.from(text, "utf16le")])
    assert.equal(await passdoku.verifyVectors(saved), count);
  await assert.rejects(passdoku.verifyVectors(file("schema.json")), {
    code: "bad-argument",
    message: /not a file of vectors/,
  });
});

test("the verifier counts vectors as it goes, and can be stopped", async () => {
  const heard = new Set();
  const stop = new Error("enough");
  const onProgress = (done, total) => {
    heard.add(`${done} of ${total}`);
    if (done === 2) throw stop;
  };
  await assert.rejects(passdoku.verifyVectors(file("keystream.json"), { onProgress }), stop);
  assert.deepEqual([...heard], ["0 of 4", "1 of 4", "2 of 4"]);
});
