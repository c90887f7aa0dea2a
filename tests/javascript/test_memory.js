// What is left in the WebAssembly after a call, and after one that is cut short.
import assert from "node:assert/strict";
import { test } from "node:test";
import { decrypt, encrypt, generate, key, keyOfBytes, keystream, layoutOf } from "passdoku";
import { puzzleOf, read, readAll, readTour, recipeOf, tour } from "passdoku";
import { failure, FOUR, FOUR_SOLVED, MAP, QUICK, seeded } from "./support.js";

/** The exports of each instance of the library, which is loaded at the first call. */
const instances = [];
let onWrite;
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(module, imports) {
    const { env } = imports;
    const call_write = (at, size) => (onWrite ?? env.call_write)(at, size);
    super(module, env?.call_write ? { ...imports, env: { ...env, call_write } } : imports);
    if (this.exports.call_begin) instances.push(this.exports);
  }
};

const holds = (bytes) => instances.some(({ memory }) => Buffer.from(memory.buffer).includes(bytes));

const zero = await keyOfBytes(new Uint8Array(32));
const [four, empty] = [await read(FOUR), await puzzleOf(new Uint8Array(81))];

const STOP = Symbol("stop");
const stopping = {
  onProgress() {
    throw STOP;
  },
};
const isStop = (thrown) => thrown === STOP;

/** How many of the smallest blocks fit below an address. A leak of any size shows in this. */
function freeBlocks({ malloc, free }, end) {
  const blocks = [];
  do blocks.push(malloc(8));
  while (blocks.at(-1) < end);
  blocks.forEach((at) => free(at));
  return blocks.length;
}

async function useEverything(round) {
  const puzzle = await generate(await key("x", QUICK), {
    size: 4,
    variant: "killer",
    number: round,
  });
  const [copy] = await readAll(JSON.stringify(puzzle), { symbols: "WORD" });
  copy.with({ clues: copy.solve() }).clashes();
  [
    copy.steps(),
    copy.grade(),
    copy.solutions(2),
    copy.rules,
    copy.layout.look(),
    copy.loss("grid"),
  ];
  await read(four.write({ format: "fpuzzles" }));
  await read((await generate(zero)).write({ format: "opensudoku" }));
  await Promise.all([recipeOf({ layout: MAP }), layoutOf({ layout: MAP, variant: "diagonal" })]);
  (await readTour((await tour({ board: 5, key: zero })).write())).finish().check();
  await decrypt(await encrypt("hi", "x", { size: 4, ...QUICK }), "x");

  assert.throws(() => copy.steps(stopping), isStop);
  await assert.rejects(keystream(zero, 1e6, { size: 9, ...stopping }), isStop);
  await assert.rejects(read("1 2", { layout: MAP, symbols: "A-E" }));
  await assert.rejects(readTour("a1 a2"));
  four.solve();
}

test("a long loop leaks nothing, whether calls succeed, fail or are stopped", async () => {
  await useEverything(1);
  const [instance] = instances.slice(-1);
  const end = instance.memory.buffer.byteLength;
  const before = freeBlocks(instance, end);
  for (let round = 2; round <= 30; round++) await useEverything(round);
  assert.equal(freeBlocks(instance, end), before);
  assert.equal(instances.at(-1), instance);
});

test("no passphrase, key or message stays in the library's memory", async () => {
  const random = seeded(4);
  const [passphrase, message] = [0, 1].map(() =>
    Buffer.from(Array.from({ length: 24 }, () => 97 + random(26))),
  );
  const secret = await key(passphrase, QUICK);
  const calls = [
    async () => secret,
    () => keyOfBytes(secret.bytes()),
    () => generate(secret, { variant: "killer" }),
    () => generate(secret, { size: 7 }).catch(() => {}),
    () => tour({ key: secret }),
    () => keystream(secret, 100, { design: "whitened" }),
    async () => decrypt(await encrypt(message, passphrase, QUICK), passphrase),
  ];
  for (const call of calls) {
    await call();
    assert.deepEqual([passphrase, message, secret.bytes()].filter(holds), [], String(call));
  }
  assert.ok(holds("hidden single"));
});

test("after a trap the memory is wiped, and old objects and new calls work", async () => {
  const trap = new WebAssembly.RuntimeError("unreachable");
  onWrite = () => {
    onWrite = undefined;
    throw trap;
  };
  await assert.rejects(key("a phrase that was in use", QUICK), trap);
  assert.ok(!holds("a phrase that was in use"));
  assert.deepEqual(four.solve(), FOUR_SOLVED);
  assert.deepEqual((await read(FOUR)).solve(), FOUR_SOLVED);
});

test("a lack of memory is an error, after which calls work", async () => {
  await assert.rejects(key("x", { kdfMemory: 2 ** 23 }), failure(/memory/, "no-memory"));
  assert.deepEqual(four.solve(), FOUR_SOLVED);
});

test("the memory of a large call is not kept, and a large message takes none", async () => {
  const sizeNow = () => (four.solve(), instances.at(-1).memory.buffer.byteLength);
  assert.equal((await tour({ board: 1200 })).squares.length, 1200 ** 2);
  assert.ok(sizeNow() < 2 ** 23);

  const [instance] = instances.slice(-1);
  const message = Buffer.alloc(10_000_000, "0123456789abc");
  const file = await encrypt(message, "x", { mode: "hashed", ...QUICK });
  assert.ok(message.equals(await decrypt(file, "x")));
  assert.ok(instance.memory.buffer.byteLength < 2 ** 23);
});

test("onProgress hears of the work, and may itself call the library", async () => {
  const heard = [];
  const onProgress = (done, total) => {
    heard.push([done, total, generate(zero, { size: 4 })]);
    assert.deepEqual(four.solve(), FOUR_SOLVED);
    assert.throws(() => four.steps(stopping), isStop);
  };
  const bytes = await keystream(zero, 100, { size: 16, onProgress });
  assert.deepEqual(bytes, await keystream(zero, 100, { size: 16 }));
  assert.ok(heard.length > 0);
  for (const [done, total, made] of heard)
    assert.deepEqual([done <= total, total, (await made).size], [true, 100, 4]);
});

test("each kind of long work can be stopped", async () => {
  const large = await encrypt(new Uint8Array(1e6), "x", { mode: "hashed", ...QUICK });
  const calls = [
    () => generate(zero, { size: 25, minimal: true, ...stopping }),
    () => empty.count(1e15, stopping),
    () => tour({ board: 300, key: zero, ...stopping }),
    () => encrypt(new Uint8Array(1e6), "x", { ...QUICK, ...stopping }),
    () => decrypt(large, "x", stopping),
  ];
  for (const call of calls) await assert.rejects(async () => call(), isStop, String(call));
});
