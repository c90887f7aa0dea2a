// The published vectors, through the page's own worker.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { hex, library, testsOf } from "./browser.js";

const test = testsOf("sudoku");

function vectors(...names) {
  return names.flatMap((name) =>
    JSON.parse(readFileSync(`vectors/${name}.json`)).testGroups.flatMap((group) => group.tests),
  );
}

const keyOf = (ask, input) =>
  ask("key", hex(input.passphrase), hex(input.salt_text), input.kdf_memory, input.kdf_passes);

function assertDug(made, { comment, result, output }) {
  assert.equal("refusal" in made, result === "invalid", `${comment}: ${made.refusal}`);
  if (result === "valid")
    assert.deepEqual(
      [made.clues, made.solution, made.order],
      [output.puzzle, output.solution, output.order],
      comment,
    );
}

test("keys and the puzzles of passphrases", async (page) => {
  const ask = await library(page);
  const cases = vectors("key", "puzzle").filter(
    ({ input }) => input.kdf_lanes === 1 && input.kdf_memory && input.kdf_passes,
  );
  assert.ok(cases.length >= 30);
  for (const each of cases) {
    const { key, check } = await keyOf(ask, each.input);
    assert.deepEqual([key, check], [each.output?.key, each.output?.key_check], each.comment);
    if (each.input.recipe) assertDug(await ask("generate", hex(key), each.input.recipe), each);
  }
});

test("digs of every size, option and variant", async (page) => {
  const ask = await library(page);
  const cases = vectors("dig", "options_dig", "variant_dig");
  assert.ok(cases.length > 80);
  for (const each of cases)
    assertDug(await ask("generate", hex(each.input.key), each.input.recipe), each);
});

test("keystreams", async (page) => {
  const ask = await library(page);
  const cases = vectors("keystream");
  assert.ok(cases.length > 3);
  for (const { input, output } of cases) {
    const { bytes } = await ask(
      "keystream",
      hex(input.key),
      ...input.box.split("x").map(Number),
      input.bytes,
    );
    assert.equal(bytes, output.keystream);
  }
});

test("encrypted files, whole and damaged", async (page) => {
  const ask = await library(page);
  let opened = 0;
  for (const { comment, input, output, result } of vectors("decrypt", "whitened_decrypt")) {
    const file = Buffer.concat(
      input.file.map((run) =>
        typeof run === "number" ? Buffer.alloc(run) : Buffer.from(run, "hex"),
      ),
    );
    const { bytes, refusal } = await ask(
      "decrypt",
      hex(input.passphrase),
      hex(file.toString("hex")),
    );
    if (/several Argon2id lanes/.test(refusal)) continue;
    assert.equal(refusal === undefined, result === "valid", `${comment}: ${refusal}`);
    if (result === "valid")
      assert.equal(
        execFileSync("b2sum", ["-l", "256"], { input: Buffer.from(bytes, "hex") })
          .toString()
          .slice(0, 64),
        output.released_blake2b,
        comment,
      );
    opened += result === "valid";
  }
  for (const { comment, input, output } of vectors("encrypt", "whitened_encrypt").filter(
    ({ input }) => input.kdf_lanes === 1,
  )) {
    assert.equal(
      (await ask("decrypt", hex(input.passphrase), hex(output.file))).bytes,
      input.plaintext,
      comment,
    );
    assert.equal(
      (await ask("decrypt", hex(input.passphrase), output.armor)).bytes,
      input.plaintext,
      comment,
    );
    opened++;
  }
  assert.ok(opened > 20);
});
