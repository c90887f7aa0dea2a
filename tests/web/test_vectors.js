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

/** A salt is text, so a byte that is no UTF-8 becomes half of a surrogate pair. */
const keyOf = (ask, input) =>
  ask("key", hex(input.passphrase), {
    salt: Buffer.from(input.salt_text, "hex").toString().replaceAll("\ufffd", "\udc80"),
    kdfMemory: input.kdf_memory,
    kdfPasses: input.kdf_passes,
    kdfLanes: input.kdf_lanes,
  });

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
  const cases = vectors("key", "puzzle");
  assert.ok(cases.length >= 30);
  for (const each of cases) {
    const { bytes, check } = await keyOf(ask, each.input);
    assert.deepEqual(
      [bytes?.digits, check],
      [each.output?.key, each.output?.key_check],
      each.comment,
    );
    if (each.input.recipe) assertDug(await ask("dig", bytes, each.input.recipe), each);
  }
});

test("digs of every size, option and variant", async (page) => {
  const ask = await library(page);
  const cases = vectors("dig", "options_dig", "variant_dig");
  assert.ok(cases.length > 80);
  for (const each of cases)
    assertDug(await ask("dig", hex(each.input.key), each.input.recipe), each);
});

test("keystreams", async (page) => {
  const ask = await library(page);
  const cases = vectors("keystream");
  assert.ok(cases.length > 3);
  for (const { input, output } of cases) {
    assert.deepEqual(
      await ask("keystream", hex(input.key), input.box, input.bytes),
      hex(output.keystream),
    );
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
    const { digits, refusal } = await ask(
      "decrypt",
      hex(input.passphrase),
      hex(file.toString("hex")),
    );
    assert.equal(refusal === undefined, result === "valid", `${comment}: ${refusal}`);
    if (result === "valid")
      assert.equal(
        execFileSync("b2sum", ["-l", "256"], { input: Buffer.from(digits, "hex") })
          .toString()
          .slice(0, 64),
        output.released_blake2b,
        comment,
      );
    opened += result === "valid";
  }
  for (const { comment, input, output } of vectors("encrypt", "whitened_encrypt")) {
    assert.equal(
      (await ask("decrypt", hex(input.passphrase), hex(output.file))).digits,
      input.plaintext,
      comment,
    );
    assert.equal(
      (await ask("decrypt", hex(input.passphrase), hex(Buffer.from(output.armor).toString("hex"))))
        .digits,
      input.plaintext,
      comment,
    );
    opened++;
  }
  assert.ok(opened > 20);
});
