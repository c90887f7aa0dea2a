// The cipher's lesson.
import assert from "node:assert/strict";
import { command, says, testsOf } from "./browser.js";

const test = testsOf("cipher");
const PASSPHRASE = "only a test ü";

const bitsOf = (bytes) => [...bytes].map((byte) => byte.toString(2).padStart(8, "0")).join("");

function pixels(page, id) {
  return page.$eval(`#${id}`, (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data
      .filter((_, i) => i % 4 === 0)
      .map((red) => red < 128)
      .join("");
  });
}

test("the dig ends in the command's mask, which flips the message", async (page) => {
  await says(page, "cipher", /^\s*EXPERIMENTAL/);
  await page.fill("#cipher-passphrase", PASSPHRASE);
  await page.click("#dig");
  await says(page, "dig-whose", "16×16 mask of the passphrase");
  const keystream = Buffer.from(
    command(["keystream", "--passphrase", PASSPHRASE, "--size=16", "--bytes=5120"]).trim(),
    "hex",
  );
  const mask = bitsOf(keystream.subarray(0, 32));
  const drawn = async () => {
    const all = await pixels(page, "dig-canvas");
    const at = (place) => Math.round(((place + 0.15) * 1078) / 16);
    return Array.from(mask, (_, cell) => all[1078 * at(cell >> 4) + at(cell % 16)]).join("");
  };
  assert.equal(await drawn(), mask);
  await page.press("#dig-step", "Home");
  await says(page, "dig-tally", "Cell 0 of 256");
  assert.equal(await drawn(), "0".repeat(256));

  await page.fill("#bits-message", "<é>");
  const row = async (name) => (await page.locator(`#bits .${name}`).allTextContents()).join("");
  const message = Buffer.from("<é>");
  assert.equal(await row("message"), bitsOf(message));
  assert.equal(await row("mask"), mask.slice(0, 32));
  assert.equal(await row("ciphertext"), bitsOf(message.map((byte, i) => byte ^ keystream[i])));

  const plain = await pixels(page, "reuse-plain");
  const under = (stream) => Array.from(plain, (bit, i) => bit ^ stream[i % stream.length]).join("");
  assert.ok(plain.includes("1111"));
  assert.equal(await pixels(page, "reuse-reused"), under(mask));
  assert.equal(await pixels(page, "reuse-peeled"), plain);
  assert.equal(await pixels(page, "reuse-fresh"), under(bitsOf(keystream)));
  const ones = bitsOf(keystream).replaceAll("0", "").length;
  await says(page, "reuse-ones", `${Math.round((100 * ones) / (8 * keystream.length))} %`);
});

test("with reduced motion the whole mask shows at once, at any size", async (page) => {
  for (const size of [16, 49, 9]) {
    if (size !== 16) await page.selectOption("#dig-box", { label: `${size}×${size}` });
    await says(page, "dig-whose", `${size}×${size} mask of a sample key`);
    const [, kept, erased] = /^The mask: (\d+) kept, (\d+) erased/.exec(
      await page.textContent("#dig-tally"),
    );
    assert.equal(Number(kept) + Number(erased), size * size);
  }
});

test("the full grid is the same for every passphrase, as the lesson says", async (page) => {
  const picture = async (key) => {
    await page.press("#dig-step", key);
    return pixels(page, "dig-canvas");
  };
  const [grid, mask] = [await picture("Home"), await picture("End")];
  await page.fill("#cipher-passphrase", PASSPHRASE);
  await page.click("#dig");
  await says(page, "dig-whose", "key check");
  assert.deepEqual(
    [(await picture("Home")) === grid, (await picture("End")) === mask],
    [true, false],
  );
});
