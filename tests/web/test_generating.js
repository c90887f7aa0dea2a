// Puzzles from a passphrase.
import assert from "node:assert/strict";
import { cell, command, generated, hex, library, says, shown, testsOf } from "./browser.js";

const test = testsOf("sudoku");

test("a passphrase gives the command's puzzle, and is kept nowhere", async (page) => {
  const passphrase = "wombat zither é";
  await page.fill("#passphrase", passphrase);
  await page.click("summary >> text=Recipe");
  for (const [size, difficulty, variant, salt] of [
    ["9", "hard", "diagonal,jigsaw", "Week 1"],
    ["6", "easy", "twin", ""],
    ["49", "default", "none", ""],
  ]) {
    await page.selectOption("#size", size);
    await page.selectOption("#difficulty", { label: difficulty });
    await page.selectOption("#variant", variant);
    await page.fill("#number", "3");
    await page.fill("#salt", salt);
    await page.press("#passphrase", "Enter");
    const options = size === "49" ? [] : ["--difficulty", difficulty, "--variant", variant];
    const made = generated(
      "--passphrase",
      passphrase,
      "--size",
      size,
      "--number=3",
      "--salt",
      salt,
      ...options,
    );
    await says(page, "origin", `recipe: ${made.recipe} · key-check: ${made.key_check}`);
    assert.deepEqual(await shown(page), made.puzzle);
    await page.click("#solve");
    await says(page, "sudoku-status", "its one solution");
    assert.deepEqual(await shown(page), made.solution);
  }
  const kept = await page.evaluate(() =>
    JSON.stringify([localStorage, sessionStorage, location.href, document.cookie]),
  );
  const secret = command(["key", "--passphrase", passphrase]).slice(0, 16);
  assert.ok(kept.includes("key-check") && !kept.includes("wombat") && !kept.includes(secret));

  const width = async () => (await cell(page, 0).boundingBox()).width;
  const legible = await width();
  await page.click("#sudoku-zoom-fit");
  assert.ok(await page.$eval("#sudoku-frame", (frame) => frame.scrollWidth <= frame.clientWidth));
  const small = await width();
  await page.click("#sudoku-zoom-in");
  assert.ok(legible >= 26 && small < legible && (await width()) > small);
});

test("what is typed while it works changes neither the puzzle nor the focus", async (page) => {
  await page.fill("#passphrase", "x");
  await page.click("summary >> text=Recipe");
  await page.fill("#kdf-passes", "12");
  await page.click("#make");
  await page.fill("#salt", "late");
  await page.evaluate(() => (location.hash = "#/cipher"));
  await says(page, "dig-whose", "sample");
  await page.click("#sudoku-tab");
  await page.focus("#salt");
  const { key_check } = generated("--passphrase=x", "--kdf-passes=12");
  assert.match(await says(page, "origin", key_check), /kdf-passes: 12$/);
  assert.doesNotMatch(await page.textContent("#origin"), /late/);
  assert.equal(await page.evaluate(() => document.activeElement.id), "salt");
});

test("what the folded section holds shows, and so does what it overrides", async (page) => {
  const recipe = "passdoku/1 sudoku box=2x2 number=7";
  const fold = () => page.click("summary >> text=Recipe");
  const enabled = () => page.locator("#recipe-fields :enabled:is(select, input)").count();
  await page.fill("#passphrase", "x");
  await fold();
  await page.fill("#recipe", recipe);
  await page.fill("#salt", "s");
  await fold();
  assert.deepEqual(
    [await page.innerText("#in-use"), await enabled()],
    ["In use: recipe and salt", 0],
  );
  await page.click("#make");
  await says(page, "origin", recipe);

  await fold();
  await page.fill("#recipe", "");
  assert.deepEqual([await page.innerText("#in-use"), await enabled()], ["In use: salt", 4]);
  await page.click("#make");
  await says(page, "origin", "box=3x3 number=1");
});

test("a recipe with constraints is refused, and its clues are never shown", async (page) => {
  const recipe = "passdoku/1 sudoku box=2x3 number=1 variant=thermo";
  const before = await shown(page);
  await page.fill("#passphrase", "x");
  await page.click("summary >> text=Recipe");
  await page.fill("#recipe", `# recipe: ${recipe}`);
  await page.click("#make");
  await page.getByText("cannot play yet; the passdoku command").waitFor();
  assert.deepEqual(await shown(page), before);

  const ask = await library(page);
  assert.match((await ask("generate", hex("01".repeat(32)), recipe)).refusal, /cannot play yet/);
});

test("a recipe's key may have several lanes", async (page) => {
  const options = ["--passphrase=x", "--kdf-memory=64", "--kdf-lanes=4", "--size=6"];
  await page.fill("#passphrase", "x");
  await page.click("summary >> text=Recipe");
  await page.fill("#recipe", command(["generate", ...options]));
  await page.click("#make");
  const line = await says(page, "origin", "kdf-lanes: 4");
  assert.deepEqual(await shown(page), generated(...options).puzzle);
  assert.deepEqual(generated("--passphrase=x", "--recipe", line), generated(...options));
});

test("a recipe is read as the command and the page print it", async (page) => {
  const options = ["--passphrase=x", "--salt=Ann's  · 1", "--kdf-memory=8", "--size=6"];
  const made = generated(...options);
  await page.fill("#passphrase", "x");
  await page.click("summary >> text=Recipe");
  await page.fill("#recipe", String(command(["generate", ...options, "--count=2"])));
  await page.click("#make");
  await says(page, "make-stopped", "this is the first");
  await says(page, "origin", made.key_check);
  assert.deepEqual(await shown(page), made.puzzle);

  const line = await page.innerText("#origin");
  assert.deepEqual(generated("--passphrase=x", "--recipe", line), made);
  await page.fill("#recipe", line.replace("number=1", "number=2"));
  await page.click("#make");
  await says(page, "origin", "number=2");
  assert.deepEqual(await shown(page), generated(...options, "--number=2").puzzle);

  for (const [field, value, words] of [
    ["passphrase", "y", `not ${made.key_check}`],
    ["kdf-memory", "16", "recipe has 8"],
    ["salt", "Bob's", "another salt"],
    ["recipe", line.replace("kdf-memory: 8", "kdf-memory: 1048577"), "needs the passdoku command"],
  ]) {
    await page.fill(`#${field}`, value);
    await page.click("#make");
    await says(page, `${field}-fault`, words);
  }
});
