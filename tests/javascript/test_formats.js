// Puzzles from and to text, JSON and plain numbers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { generate, keyOfBytes, layoutOf, puzzleOf, read, readAll, readEntries } from "passdoku";
import { command, failure, FOUR, MAP, MARKED } from "./support.js";

const SAME_KEY = { key: "0".repeat(64) };
const zero = await keyOfBytes(new Uint8Array(32));
const plain = await generate(zero);
const SHAPES = [
  { box: "3x2" },
  { variant: "jigsaw,diagonal" },
  { size: 4, variant: "twin" },
  { size: 6, variant: "kropki,antiking" },
  { layout: MAP },
];

test("each format is written as by the command, and read back", async () => {
  const formats = "grid csv line sdk ss solo link json opensudoku fpuzzles sudokupad".split(" ");
  for (const format of formats) {
    const text = plain.write({ format, show: format === "json" ? "solution" : "puzzle" });
    assert.equal(text, command("generate", { ...SAME_KEY, format }));
    assert.deepEqual((await read(text)).clues, plain.clues, format);
  }
  const others = [
    { show: "solution", format: "csv" },
    { show: "mask" },
    { show: "mask", format: "hex" },
    { symbols: "A-I", format: "line" },
    { symbols: "red green blue gold pink gray teal navy lime".split(" ") },
  ];
  for (const options of others)
    assert.equal(plain.write(options), command("generate", { ...SAME_KEY, ...options }));
});

test("a puzzle that was read keeps all that the command keeps", async () => {
  const texts = [MARKED, "# title: Monday\nA;;C;\n;D;;B\nB;;;\n;;;A\n", plain.write()];
  for (const text of [...texts, JSON.stringify(plain)])
    for (const format of ["grid", "json", "fpuzzles"])
      assert.equal((await read(text)).write({ format }), command("convert", { format }, text));

  const xml = plain.write({ format: "opensudoku" });
  for (const text of [texts[1], xml]) {
    const puzzle = await read(text);
    assert.equal(puzzle.write(), text);
  }
  const line = plain.write({ format: "line" });
  assert.equal((await read(line)).write({ show: "solution" }), command("solve", {}, line));

  const [marked, titled, printed] = await Promise.all(texts.map((text) => read(text)));
  assert.deepEqual(marked.marks.slice(5, 8), [[], [1, 2], [1, 2]]);
  assert.deepEqual([titled.title, titled.symbols], ["Monday", ["A", "B", "C", "D"]]);
  assert.deepEqual([printed.recipe, printed.solution], [plain.recipe, null]);
});

test("a file gives the same puzzle however it was saved", async () => {
  const text = `# title: Café\n${plain.write({ format: "csv" })}`.replaceAll("\n", "\r\n");
  const files = [
    `\ufeff${text}`,
    Buffer.from(`\ufeff${text}`, "utf16le"),
    new TextEncoder().encode(text).buffer,
  ];
  for (const file of files) {
    const { clues, title } = await read(file);
    assert.deepEqual([clues, title], [plain.clues, "Café"]);
  }
});

test("options tell what a file does not show", async () => {
  const shapes = [{ box: "3x2" }, { variant: "windoku" }, { layout: MAP }];
  for (const shape of shapes) {
    const puzzle = await generate(zero, shape);
    assert.notEqual(puzzle.loss("line"), "");
    assert.equal(puzzle.loss("json"), "");
    assert.deepEqual(
      (await read(puzzle.write({ format: "line" }), shape)).solve(),
      puzzle.solution,
    );
  }
  assert.equal(plain.loss("line"), "");
  assert.deepEqual((await read("W..D....OR......", { symbols: "WORD" })).clues.slice(0, 4), [
    ...[1, 0, 0, 4],
  ]);
});

test("JSON carries a puzzle, but never its solution", async () => {
  for (const shape of [{}, { date: "2027-01-31" }, ...SHAPES]) {
    const puzzle = await generate(zero, shape);
    const sent = JSON.stringify(puzzle);
    const received = await read(sent);
    assert.deepEqual(received, puzzle);
    assert.deepEqual([received.regions, received.solve()], [puzzle.regions, puzzle.solution]);
    const shown = sent + JSON.stringify({ ...puzzle }) + inspect(structuredClone(puzzle));
    assert.doesNotMatch(shown, /solution/);
  }
});

test("a text has the solution only if that is asked for", async () => {
  const solved = await read(plain.write({ format: "json", show: "solution" }));
  const texts = [solved.write(), JSON.stringify(solved), plain.write({ format: "json" })];
  assert.doesNotMatch(texts + plain.write({ format: "json", show: "mask" }), /solution/);
  assert.deepEqual(JSON.parse(solved.write({ show: "solution" })).solution, plain.solution);
});

test("JSON carries pencil marks of any size, with any rules", async () => {
  for (const shape of [...SHAPES, { size: 16 }]) {
    const puzzle = await generate(zero, shape);
    const marked = puzzle.with({ marks: puzzle.candidates() });
    assert.deepEqual(await read(JSON.stringify(marked)), marked);
  }
  const all = Array.from({ length: 64 }, (_, i) => i + 1);
  const largest = await puzzleOf(new Uint8Array(4096), { marks: new Array(4096).fill(all) });
  assert.deepEqual(await read(JSON.stringify(largest)), largest);
});

test("JSON may be parsed already, but a copy of a puzzle is no puzzle", async () => {
  assert.deepEqual(await read(plain.toJSON()), plain);
  assert.deepEqual(await readAll([plain.toJSON(), plain.toJSON()]), [plain, plain]);
  assert.equal((await read({ id: 7, puzzle: FOUR })).id, "7");
  for (const copy of [{ ...plain }, structuredClone(plain), plain.clues])
    await assert.rejects(read(copy), { name: "TypeError", message: /toJSON/ });
});

test("a log shows the grid", () => {
  assert.equal(inspect(plain).replace(/^ {2}/gm, ""), `Puzzle {\n${plain.write()}}`);
  assert.equal(`${plain}\n`, plain.write());
});

test("no entry of a file is dropped in silence", async () => {
  const text = `${FOUR}\n${FOUR.slice(1)}\n${plain.write({ format: "line" })}`;
  const entries = await readEntries(text);
  assert.deepEqual(
    entries.map(({ line, error, puzzle }) => [line, error?.slice(0, 6), puzzle?.size]),
    [
      [1, undefined, 4],
      [2, "line 2", undefined],
      [3, undefined, 9],
    ],
  );
  await assert.rejects(readAll(text), failure(/^line 2/));
  await assert.rejects(read(`${FOUR}\n${FOUR}`), failure(/line 2: this is a second puzzle/));
  await assert.rejects(read(""), failure(/no puzzle/));
  await assert.rejects(readAll("# only a comment"), failure(/no puzzle/));
});

test("JSON that is nested too deeply is refused before the stack runs out", async () => {
  const nested = (depth) =>
    `{"puzzle":"${FOUR}"${',"meta":{"a":1'.repeat(depth)}${"}".repeat(depth)}}`;
  assert.equal((await read(nested(250))).size, 4);
  await assert.rejects(read(nested(2040)), failure(/depth/));
});

test("a file may have puzzles of several layouts", async () => {
  const puzzles = await Promise.all(SHAPES.map((shape) => generate(zero, shape)));
  const all = await readAll(puzzles.map((puzzle) => JSON.stringify(puzzle)).join("\n"));
  assert.deepEqual(
    all.map((puzzle) => puzzle.solve()),
    puzzles.map((puzzle) => puzzle.solution),
  );
});

test("advice is given in the caller's words", async () => {
  const options = { variant: "jigsaw", advice: { pieces: "draw them below" } };
  await assert.rejects(read(FOUR, options), failure(/pieces; draw them below$/));
});

test("plain numbers make a puzzle", async () => {
  const rows = Array.from({ length: 9 }, (_, row) => plain.clues.slice(9 * row, 9 * row + 9));
  const typedRows = rows.map((row) => Uint8Array.from(row));
  for (const clues of [plain.clues, rows, typedRows, Float64Array.from(plain.clues)])
    assert.deepEqual((await puzzleOf(clues)).solve(), plain.solution);

  const shapes = [{ box: "3x2" }, { variant: "samurai" }, { variant: "antiknight" }, SHAPES[4]];
  for (const shape of shapes) {
    const puzzle = await generate(zero, shape);
    assert.deepEqual((await puzzleOf(puzzle.clues, shape)).solve(), puzzle.solution);
  }
  for (const variant of ["killer,jigsaw", "thermo,antiking", "sandwich"]) {
    const { clues, layout, constraints, solution } = await generate(zero, { size: 6, variant });
    assert.deepEqual((await puzzleOf(clues, { layout, constraints })).solve(), solution);
  }
  const blank = await puzzleOf(new Uint8Array(25), { layout: MAP, variant: "diagonal,antiking" });
  assert.deepEqual([blank.regions.length, blank.constraints[0].kind], [17, "antiking"]);
  await assert.rejects(puzzleOf(plain.clues, { variant: "jigsaw" }), failure(/^it does not show/));
  await assert.rejects(puzzleOf(plain.clues, { variant: "killer" }), failure(/killer|cage/));
});

test("a layout can be stored as regions of places", async () => {
  for (const shape of SHAPES.slice(1)) {
    const { layout, clues } = await generate(zero, shape);
    const regions = layout.regions.map((cells) => cells.map((cell) => layout.places[cell]));
    const again = await layoutOf({ size: layout.size, regions });
    assert.deepEqual([again.regions, again.look()], [layout.regions, layout.look()]);
    const kept = (await puzzleOf(clues, { layout: again })).layout;
    assert.deepEqual([kept, kept.regions, kept.places], [again, again.regions, again.places]);
  }
});

test("a layout tells how to draw it", async () => {
  const diagonal = (await layoutOf({ size: 4, variant: "diagonal" })).look();
  const shaded = diagonal.cells.flatMap((look, cell) => (look.background < 0xffffff ? [cell] : []));
  assert.deepEqual(shaded, [0, 3, 5, 6, 9, 10, 12, 15]);
  assert.equal(new Set(diagonal.cells.map((look) => look.tile)).size, 4);
  assert.match(diagonal.rules, /diagonal/);

  const cube = await layoutOf({ size: 4, variant: "cube" });
  assert.deepEqual([cube.names[22], cube.places[22]], ["g2r2c3", { layer: 1, row: 1, column: 2 }]);
  assert.deepEqual([cube.isPlain, (await layoutOf()).isPlain], [false, true]);
});
