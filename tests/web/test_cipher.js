import assert from "node:assert/strict";
import { command, testsOf, saved, says, withPassphraseFile } from "./browser.js";

const test = testsOf("cipher");
const PASSPHRASE = "only a test ü";
const MESSAGE = "<script>Grüße</script> 🐶\nand a second line";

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
  await says(page, "dig-whose", "your passphrase");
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
});

test("a message goes from the page to the command and back", async (page) => {
  await page.fill("#cipher-passphrase", PASSPHRASE);
  for (const [index, mode] of ["mask", "hashed"].entries()) {
    await page.selectOption("#mode", { index });
    await page.fill("#plaintext", MESSAGE + mode);
    await page.click("#encrypt-form .main");
    await page.waitForSelector("#encrypted:focus");
    const armor = await page.inputValue("#encrypted");
    assert.match(command(["inspect"], armor), new RegExp(`mode: +${mode}`));
    assert.equal(withPassphraseFile(PASSPHRASE, ["decrypt"], armor), MESSAGE + mode);
    assert.equal((await saved(page, "save-armor")).bytes.toString(), armor);

    await page.fill(
      "#armor",
      withPassphraseFile(PASSPHRASE, ["encrypt", "--armor", "--mode", mode], mode + MESSAGE),
    );
    await page.click("#decrypt-form .main");
    await page.waitForSelector("#decrypted:focus");
    assert.equal(await page.inputValue("#decrypted"), mode + MESSAGE);
  }
  assert.ok(
    !(await page.evaluate(() => JSON.stringify([localStorage, location.href]))).includes("only"),
  );
});

test("what cannot be decrypted gets its reason, beside the field at fault", async (page) => {
  const encrypted = (...options) =>
    withPassphraseFile(PASSPHRASE, ["encrypt", "--armor", "--kdf-memory=16", ...options], "Hello");
  const good = encrypted();
  for (const [passphrase, armor, field, words] of [
    ["wrong", good, "cipher-passphrase", "Wrong passphrase"],
    ["", good, "cipher-passphrase", "empty"],
    [PASSPHRASE, "Hello", "armor", "Not an encrypted"],
    [PASSPHRASE, good.slice(0, -60), "armor", /\w/],
    [PASSPHRASE, encrypted("--kdf-lanes=2"), "armor", "only the command"],
  ]) {
    await page.fill("#cipher-passphrase", passphrase);
    await page.fill("#armor", armor);
    await page.click("#decrypt-form .main");
    await says(page, `${field}-fault`, words);
    assert.deepEqual(
      [await page.inputValue("#armor"), await page.isVisible("#decrypted")],
      [armor, false],
    );
  }
});

test("a long message shows how far it is, and Escape cancels it", async (page) => {
  await page.fill("#cipher-passphrase", PASSPHRASE);
  await page.fill("#plaintext", "0123456789 abcdefghijklmnopqrstuvwxyz".repeat(20_000));
  await page.click("#encrypt-form .main");
  await page.waitForSelector("#job progress[value]");
  await page.keyboard.press("Escape");
  await page.waitForSelector("#job", { state: "hidden" });
  assert.equal(await page.isVisible("#encrypted"), false);
});
