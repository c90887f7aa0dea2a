// The EXPERIMENTAL cipher, against the command.
import assert from "node:assert/strict";
import { test } from "node:test";
import { decrypt, encrypt, generate, key, keystream, keystreamRecipe } from "passdoku";
import { commandBytes, failure, QUICK, seeded } from "./support.js";

const PHRASE = "only a tést";
const random = seeded(3);
const message = Uint8Array.from({ length: 1000 }, () => random(256));
const secret = await key(PHRASE, QUICK);

test("keystreams are the command's", async () => {
  const designs = [{}, { size: 9, design: "xor:2,neumann" }, { box: "3x2", base: "mixed" }];
  for (const options of designs) {
    const same = { passphrase: PHRASE, ...QUICK, ...options, bytes: 400, format: "raw" };
    const bytes = await keystream(secret, 400, options);
    assert.deepEqual(Buffer.from(bytes), commandBytes("keystream", same));
  }
  assert.deepEqual(await keystream(secret, 0), new Uint8Array());
});

test("a keystream is the masks of its recipes", async () => {
  const recipe = await keystreamRecipe({ size: 4, number: 3 });
  const { mask } = await generate(secret, { recipe });
  const bytes = Buffer.from(await keystream(secret, 6, { size: 4 }));
  assert.equal(bytes.readUint16BE(4), parseInt(mask.join(""), 2));
});

test("each side decrypts what the other encrypts", async () => {
  const ciphers = [{}, { mode: "hashed", armor: true }, { mode: "mask", box: "2x3" }];
  for (const options of ciphers) {
    const same = { passphraseFile: PHRASE, ...QUICK, ...options };
    const [ours, theirs] = [
      await encrypt(message, PHRASE, { ...QUICK, ...options }),
      commandBytes("encrypt", same, message),
    ];
    assert.deepEqual(
      commandBytes("decrypt", { passphraseFile: PHRASE }, ours),
      Buffer.from(message),
    );
    assert.deepEqual(await decrypt(options.armor ? String(theirs) : theirs, PHRASE), message);
    assert.deepEqual([ours.length, ours[70]], [theirs.length, theirs[70]]);
  }
});

test("a text goes in as UTF-8, even an empty one", async () => {
  for (const text of ["", "\ufeffa\0🍵"]) {
    const file = await encrypt(text, PHRASE, { size: 4, ...QUICK });
    assert.deepEqual(Buffer.from(await decrypt(file, PHRASE)), Buffer.from(text));
  }
});

test("nothing is given unless all is authentic, and within the limit", async () => {
  const options = { mode: "hashed", size: 4, kdfMemory: 16, kdfPasses: 1 };
  const file = await encrypt(new Uint8Array(200_000), PHRASE, options);
  await assert.rejects(decrypt(file, "another"), failure(/passphrase/, "wrong-passphrase"));
  await assert.rejects(decrypt(file.subarray(0, -1), PHRASE), failure(/./, "damaged"));
  await assert.rejects(decrypt("Hello", PHRASE), failure(/./, "damaged"));
  await assert.rejects(decrypt(file, PHRASE, { kdfLimit: QUICK }), failure(/./, "too-costly"));
});
