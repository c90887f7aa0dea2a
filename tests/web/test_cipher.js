// Encrypt and Decrypt.
import assert from "node:assert/strict";
import { command, saved, says, testsOf, withPassphraseFile } from "./browser.js";

const test = testsOf("cipher");
const PASSPHRASE = "only a test ü";
const MESSAGE = "<script>Grüße</script> 🐶\nand a second line";

/** Starts on a message that takes minutes. */
async function encryptAtLength(page) {
  await page.fill("#cipher-passphrase", PASSPHRASE);
  await page.$eval("#plaintext", (box) => (box.value = "€€€€€€€€€ ".repeat(100_000)));
  await page.click("#encrypt-form .main");
  await page.waitForSelector("#job progress[value]");
}

test("a message goes from the page to the command and back", async (page) => {
  await page.fill("#cipher-passphrase", PASSPHRASE);
  for (const [index, mode] of ["whitened", "hashed", "mask"].entries()) {
    if (index) await page.selectOption("#mode", { index }); // the first is the default
    assert.equal(await page.isVisible("#mask-warning"), mode === "mask");
    await page.fill("#plaintext", MESSAGE + mode);
    await page.click("#encrypt-form .main");
    await page.waitForSelector("#encrypted:focus");
    const armor = await page.inputValue("#encrypted");
    assert.match(command(["inspect"], armor), new RegExp(`mode: +${mode}`));
    assert.equal(withPassphraseFile(PASSPHRASE, ["decrypt"], armor), MESSAGE + mode);
    assert.equal((await saved(page, "save-armor")).bytes.toString(), armor);

    await page.fill(
      "#armor",
      withPassphraseFile(
        PASSPHRASE,
        ["encrypt", "--armor", "--mode", mode, `--kdf-lanes=${index + 1}`],
        mode + MESSAGE,
      ),
    );
    await page.click("#decrypt-form .main");
    await page.waitForSelector("#decrypted:focus");
    assert.equal(await page.inputValue("#decrypted"), mode + MESSAGE);
  }
  const kept = await page.evaluate(() =>
    JSON.stringify([localStorage, sessionStorage, location.href]),
  );
  assert.doesNotMatch(kept, /only|second line|PASSDOKU FILE/);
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
    [PASSPHRASE, encrypted("--kdf-passes=17"), "armor", "passes 17"],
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

test("a result goes when anything that it came from changes", async (page) => {
  await page.fill("#cipher-passphrase", PASSPHRASE);
  await page.fill("#plaintext", MESSAGE);
  await page.fill("#armor", withPassphraseFile(PASSPHRASE, ["encrypt", "--armor"], MESSAGE));
  for (const [form, field, key] of [
    ["decrypt", "armor", "Enter"],
    ["decrypt", "cipher-passphrase", "x"],
    ["encrypt", "plaintext", "x"],
    ["encrypt", "cipher-passphrase", "x"],
    ["encrypt", "mode", "ArrowDown"],
  ]) {
    await page.click(`#${form}-form .main`);
    await page.waitForSelector(`#${form}ed:focus`);
    await page.press(`#${field}`, key);
    assert.deepEqual(
      [await page.isVisible(`#${form}ed-box`), await page.inputValue(`#${form}ed`)],
      [false, ""],
      field,
    );
  }
});

test("an Encrypt that is stopped says why, and other work leaves that standing", async (page) => {
  for (const [stop, words] of [
    [() => page.keyboard.press("Escape"), "was cancelled"],
    [() => page.press("#cipher-passphrase", "x"), "its input changed"],
    [() => page.selectOption("#dig-box", "3"), "other work began"],
  ]) {
    await encryptAtLength(page);
    assert.equal(await page.textContent("#encrypt-stopped"), "");
    await stop();
    await says(page, "encrypt-stopped", words);
    await page.waitForSelector("#job", { state: "hidden" });
    assert.equal(await page.isVisible("#encrypted"), false);
  }
  await page.selectOption("#dig-box", "5");
  await says(page, "dig-whose", "25×25");
  await says(page, "encrypt-stopped", "Encrypting was stopped");
});

test("a message that will take over a minute gets the advice of hashed mode", async (page) => {
  await page.evaluate(() => {
    let time = 0;
    performance.now = () => (time += 10_000); // so that the processor's speed does not count
  });
  await encryptAtLength(page);
  await says(page, "job-advice", "Hashed mode is fast");
  await page.selectOption("#mode", "hashed");
  await page.click("#encrypt-form .main");
  await page.waitForSelector("#encrypted:focus");
  assert.equal(await page.textContent("#job-advice"), "");
});
