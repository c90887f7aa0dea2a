// Knight's tours, against the command and the rules of chess.
import assert from "node:assert/strict";
import { test } from "node:test";
import { key, readTour, routeOf, squareNames, tour, tourObstacle } from "passdoku";
import { command, failure, QUICK, seeded } from "./support.js";

const SAME_KEY = { passphrase: "tea for two", salt: "my book", ...QUICK };
const book = await key("tea for two", { salt: "my book", ...QUICK });

function isJump(columns, from, to) {
  const down = Math.floor(from / columns) - Math.floor(to / columns);
  return Math.abs(down * ((from % columns) - (to % columns))) === 2;
}

test("tours are the command's in every format, and are read back", async () => {
  const found = [{}, { board: "5x6", closed: true }, { board: 30, start: "r5c7" }];
  const finished = [{ route: "a1 b3 c5" }, { board: 5, route: "c3 a2 b4" }];
  const drawn = [{ board: 5 }, { closed: true, start: "e4", number: 2n ** 63n }];
  for (const options of [...found, ...finished, ...drawn]) {
    const keyed = drawn.includes(options);
    const made = await tour({ ...options, key: keyed ? book : undefined });
    for (const format of ["grid", "csv", "moves", "json"]) {
      const text = command("tour", { ...options, ...(keyed && SAME_KEY), format });
      assert.equal(made.write({ format }), text);
      const board = `${made.rows}x${made.columns}`;
      assert.deepEqual((await readTour(text, { board })).squares, made.squares);
    }
    const { recipe, moves, closed } = JSON.parse(made.write({ format: "json" }));
    assert.deepEqual([made.recipe, made.names, made.closed], [recipe ?? null, moves, closed]);
    assert.deepEqual((await readTour(made.write())).squares, made.squares);
    if (keyed) assert.deepEqual(await tour({ key: book, recipe: made.write() }), made);
  }
});

test("JSON and text carry a tour or a route", async () => {
  const whole = await tour({ board: "5x6", key: book });
  assert.equal(`${JSON.stringify(whole)}\n`, whole.write({ format: "json" }));
  for (const route of [whole, await routeOf("a1 b3", { board: "5x6" })]) {
    const { rows, squares } = await readTour(JSON.parse(JSON.stringify(route)));
    assert.deepEqual([rows, squares], [5, route.squares]);
    assert.deepEqual((await readTour(`${route}`, { board: "5x6" })).squares, squares);
  }
  assert.equal((await tour({ route: "1,0,0,0\n0,0,2,0\n0,0,0,0\n" })).squares.length, 12);
});

test("a square is a name or an index", async () => {
  const names = await squareNames("5x6");
  assert.deepEqual([names.length, names[0], names[29]], [30, "a5", "f1"]);
  const expected = await tour({ board: "5x6", route: "a5 c4" });
  for (const route of [["a5", "c4"], [0, 8], Int32Array.of(0, 8)])
    assert.deepEqual(await tour({ board: "5x6", route }), expected);
  assert.deepEqual(await tour({ start: 0 }), await tour({ start: "a8" }));
  assert.deepEqual((await routeOf("")).names, []);
});

test("a random walk has the legal moves, and is finished once it is trapped", async () => {
  const random = seeded(2);
  const board = Array.from({ length: 36 }, (_, square) => square);
  for (let round = 0; round < 10; round++) {
    const squares = [random(36)];
    const free = (from) => board.filter((to) => isJump(6, from, to) && !squares.includes(to));
    let route;
    for (;;) {
      route = await routeOf(squares, { board: 6 });
      const moves = [...route.nextMoves()].sort((a, b) => a.square - b.square);
      const expected = free(squares.at(-1)).map((to) => ({ square: to, onward: free(to).length }));
      assert.deepEqual(moves, expected);
      if (!moves.length) break;
      squares.push(moves[random(moves.length)].square);
    }
    assert.equal(route.check().valid, false);

    const whole = route.finish({ closed: true });
    const kept = squares.length - whole.takenBack;
    assert.deepEqual(whole.squares.slice(0, kept), squares.slice(0, kept));
    assert.equal(new Set(whole.squares).size, 36);
    assert.ok(whole.squares.every((square, i) => isJump(6, whole.squares.at(i - 1), square)));
    assert.deepEqual(whole.check({ closed: true }), { valid: true, reason: null });
    assert.deepEqual(route.squares, squares);
  }
});

test("what is no tour says why", async () => {
  const options = { board: 5, closed: true };
  const obstacle = await tourObstacle(options);
  await assert.rejects(tour(options), { code: "no-tour", message: obstacle });
  assert.equal(await tourObstacle({ board: 5, start: "a1" }), null);
  assert.notEqual(await tourObstacle({ board: 5, start: "a2" }), null);
  assert.equal((await tour({ board: 5 })).check({ closed: true }).valid, false);

  await assert.rejects(routeOf("a1 a2"), failure(/not a knight's move/, "no-tour"));
  await assert.rejects(tour({ route: "a1 a2" }), failure(/not a knight's move/));
  await assert.rejects(routeOf([64]), failure(/off the 8x8 board/, "no-tour"));
  await assert.rejects(
    readTour((await tour()).write({ format: "json" }).repeat(2)),
    failure(/^line 2: .* second route/),
  );
});
