// A sudoku as a file, and on paper.
import assert from "node:assert/strict";
import {
  command,
  FOUR,
  FOUR_SOLVED,
  KEY,
  pixelsOf,
  play,
  saved,
  says,
  SEVERAL,
  shown,
  testsOf,
} from "./browser.js";

const test = testsOf("sudoku");

/** For each cell of a 4×4: c for a clue, e for an entry, or a dot. */
async function inks(page, png) {
  const insides = FOUR_SOLVED.map((_, i) => [
    60 + 270 * (i % 4),
    60 + 270 * Math.floor(i / 4),
    230,
  ]);
  const { width, leastBlue } = await pixelsOf(page, png, insides);
  assert.equal(width, 4 * 270 + 80);
  return leastBlue.map((blue) => (blue < 50 ? "c" : blue < 250 ? "e" : ".")).join("");
}

test("it saves the puzzle, unless the game or the solution is chosen", async (page) => {
  await play(page, FOUR);
  await page.keyboard.press("2"); // which is wrong
  for (const [choice, name, line, drawn] of [
    [undefined, "sudoku", FOUR, ".c.....c...c.c.."],
    ["game", "sudoku-game", `2${FOUR.slice(1)}`, "ec.....c...c.c.."],
    ["solution", "sudoku-solution", FOUR_SOLVED.join(""), "eceeeeeceeececee"],
  ]) {
    if (choice) await page.selectOption("#save", choice);
    const [csv, text, png] = [
      await saved(page, "save-csv"),
      await saved(page, "save-text"),
      await saved(page, "save-png"),
    ];
    assert.deepEqual(
      [csv.name, text.name, png.name],
      [`${name}.csv`, `${name}.txt`, `${name}.png`],
    );
    const rows = line.match(/..../g).map((row) => `${[...row].join().replaceAll(".", "")}\n`);
    assert.equal(csv.bytes.toString(), rows.join(""));
    assert.equal(command(["convert", "--format=line"], text.bytes), `${line}\n`);
    assert.equal(await inks(page, png.bytes), drawn);
    assert.equal(await page.isVisible("#game-note"), choice === "game");
  }
  assert.deepEqual((await shown(page)).slice(0, 4), [2, 1, 0, 0]);
});

test("a saved game opens again with its variant, and its entries as clues", async (page) => {
  await play(page, command(["generate", ...KEY, "--variant=jigsaw", "--size=6"]));
  for (const at of [0, 1]) await page.locator(".cell:not(.clue)").nth(at).press("1");
  const [cells, rules] = [await shown(page), await page.textContent("#rules")];
  await page.selectOption("#save", "game");
  await play(page, (await saved(page, "save-text")).bytes.toString());
  assert.deepEqual([await shown(page, ".clue"), await page.textContent("#rules")], [cells, rules]);
});

test("it says if the solution to save is one of several, or there is none", async (page) => {
  await play(page, SEVERAL);
  await page.selectOption("#save", "solution");
  assert.match((await saved(page, "save-csv")).bytes.toString(), /^1,2,3,4\n(\d,\d,\d,\d\n){3}$/);
  await says(page, "sudoku-status", "one of several");
  await play(page, "12......1...4...");
  await page.selectOption("#save", "solution");
  await page.click("#save-csv");
  await says(page, "save-fault", "no solution");
});

test("it prints the board alone, on one page", async (page) => {
  await page.evaluate(() => (globalThis.print = () => (document.title = "printed")));
  await page.click("#print");
  assert.equal(await page.title(), "printed");
  assert.match((await page.pdf({ format: "A4" })).toString("latin1"), /\/Count 1\b/);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(
    [
      await page.isVisible("#sudoku-board"),
      await page.isVisible("#palette"),
      await page.isVisible("#passphrase"),
      await page.isVisible("#sudoku-recent-title"),
    ],
    [true, false, false, false],
  );
});
