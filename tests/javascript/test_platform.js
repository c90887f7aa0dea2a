// What JavaScript supplies to the library: Argon2id, libsodium, and encodings.
import assert from "node:assert/strict";
import { test } from "node:test";
import { decrypt, encrypt, generate, key, read } from "passdoku";
import { command, failure, FOUR, QUICK } from "./support.js";

/** Only libsodium is loaded by this function. */
let sodiumMemory;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...values) => {
  const loaded = await instantiate(...values);
  sodiumMemory ??= Object.values(loaded.instance.exports).find(
    (exported) => exported instanceof WebAssembly.Memory,
  );
  return loaded;
};

test("no secret stays in libsodium's memory, nor Argon2id's blocks", async () => {
  await read(FOUR);
  const memory = () => Buffer.from(sodiumMemory.buffer);
  const before = Buffer.from(memory());
  assert.ok(before.includes("argon2id"));

  const mine = await key("tea for two", { kdfMemory: 512, kdfPasses: 1 });
  const left = () => ["tea for two", "a message", mine.bytes()].filter((s) => memory().includes(s));
  assert.deepEqual(left(), []);
  assert.ok(memory().filter((byte, at) => byte !== before[at]).length < 32); // malloc's own notes
  await generate(mine);
  assert.deepEqual(left(), []);
  const file = await encrypt("a message", "tea for two", { ...QUICK, mode: "hashed" });
  await decrypt(file, "tea for two");
  assert.deepEqual(left(), []);
});

test("any lanes and cost give the command's key, even for one letter", async () => {
  for (const [kdfMemory, kdfPasses, kdfLanes] of [
    [8, 1, 1],
    [16, 1, 2],
    [37, 5, 3],
    [2048, 1, 256],
  ]) {
    const cost = { kdfMemory, kdfPasses, kdfLanes };
    const made = JSON.parse(command("generate", { passphrase: "x", ...cost, format: "json" }));
    assert.deepEqual((await generate(await key("x", cost))).clues, made.puzzle);
  }
});

test("Argon2id is refused from 4 GiB on", async () => {
  for (const kdfLanes of [1, 4])
    await assert.rejects(
      key("x", { kdfMemory: 2 ** 22, kdfLanes }),
      failure(/Argon2id needs 4194304 KiB/, "no-memory"),
    );
});

test("Windows-1252 is not taken for Latin-1", async () => {
  const file = Buffer.from("\x80 \xff . .\n. . \x8a \x9e\n. . . .\n. . . .\n", "latin1");
  const { symbols } = await read(file, { symbols: "€ÿŠž" });
  assert.deepEqual(symbols, [..."€ÿŠž"]);
});
