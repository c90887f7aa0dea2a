// Check, Hint and Solve.
import assert from "node:assert/strict";
import {
  cell,
  command,
  FOUR,
  FOUR_SOLVED,
  generated,
  KEY,
  paste,
  play,
  reload,
  says,
  SEVERAL,
  shown,
  testsOf,
} from "./browser.js";

const test = testsOf("sudoku");

test("Check names what is wrong, and Solve says why there is no solution", async (page) => {
  await play(page, FOUR);
  await page.click("#check");
  await says(page, "sudoku-status", "It has one solution, with 12 cells to go.");
  await cell(page, 0).press("2");
  await page.click("#check");
  await says(page, "sudoku-status", "1 cell cannot be right: r1c1.");
  assert.equal(await page.locator(".wrong").getAttribute("data-cell"), "0");
  await paste(page, "12......1...4...");
  await says(page, "sudoku-status", "clash");
  await page.click("#solve");
  await says(page, "sudoku-status", /no solution, because .*r1c1/);
  await paste(page, "1234............");
  await says(page, "sudoku-status", "Choose a cell");
  await page.click("#check");
  await says(page, "sudoku-status", "several solutions");
});

test("hints are the command's steps, lit, and they solve the puzzle", async (page) => {
  const made = generated(...KEY, "--size=6", "--difficulty=hard");
  const { steps } = JSON.parse(command(["explain", "--format=json"], JSON.stringify(made)));
  await paste(page, JSON.stringify(made));
  await says(page, "origin", "pasted");
  const lit = (kind) =>
    page.$$eval(kind, (cells) => cells.map((cell) => Number(cell.dataset.cell)));
  const firstStrike = steps.findIndex((step) => step.eliminations.length);
  for (const step of steps.slice(0, firstStrike + 1)) {
    await page.click("#hint");
    await says(page, "sudoku-status", step.text);
    const changed = new Set([...step.placements, ...step.eliminations].map(({ cell }) => cell));
    assert.deepEqual(await lit(".target"), [...changed]);
    assert.deepEqual(
      await lit(".pattern"),
      [...new Set([...step.cells, ...step.others])]
        .filter((c) => !changed.has(c))
        .sort((a, b) => a - b),
    );
    assert.equal(await page.locator(".marks s").count(), step.eliminations.length);
    if (step.placements.length) await page.click("text=Fill it in");
  }
  while ((await shown(page)).includes(0)) {
    const asks = (await page.textContent("#hint")) === "Hint";
    await page.click("#hint");
    if (asks) await says(page, "hint", /Fill|Next/);
  }
  assert.deepEqual(await shown(page), made.solution);
});

test("endless work shows progress, leaves the page alive, and can be cancelled", async (page) => {
  const { solution } = generated(...KEY, "--size=64");
  let seed = 1;
  const puzzle = solution.map((symbol) =>
    (seed = (seed * 48271) % 2147483647) % 100 < 45 ? symbol : 0,
  );
  await paste(page, JSON.stringify({ puzzle }));
  await says(page, "origin", "pasted");
  await page.click("#solve");
  await page.waitForSelector("#job progress");
  await page.click("#sudoku-zoom-fit");
  await page.click("#job-cancel");
  await page.waitForSelector("#job", { state: "hidden" });
  await says(page, "sudoku-stopped", "Solving was cancelled.");
  assert.deepEqual(await shown(page), puzzle);
  await paste(page, FOUR);
  await page.waitForSelector('[data-cell="16"]', { state: "detached" });
  await page.click("#solve");
  await says(page, "sudoku-status", "its one solution");
});

test("a forgotten clue can be added after Solve or a hint", async (page) => {
  await page.selectOption("#own-size", "4");
  await page.click("#blank");
  await says(page, "sudoku-status", "Put in the clues");
  for (const index of [1, 7, 11]) await cell(page, index).press(FOUR[index]);
  await page.click("#solve");
  await says(page, "sudoku-status", "one of several");
  await cell(page, 13).press("4");
  assert.equal((await shown(page)).join(""), FOUR.replaceAll(".", "0"));
  await page.click("#hint");
  await page.click("text=Fill it in");
  assert.deepEqual(
    [await page.isChecked("#setting"), await page.locator(".entry").count()],
    [true, 1],
  );
  await page.click("#solve");
  await says(page, "sudoku-status", /^This is its one solution.$/);
  assert.deepEqual(await shown(page), FOUR_SOLVED);
  assert.equal((await shown(page, ".clue")).join(""), FOUR.replaceAll(".", "0"));
});

test("an entry after Solve stays, if some solution has it", async (page) => {
  await play(page, SEVERAL);
  await page.click("#solve");
  await says(page, "sudoku-status", "one of several");
  const other = 7 - (await shown(page))[4]; // below the 1 stands 3 or 4
  await cell(page, 4).press(String(other));
  await page.click("#solve");
  await says(page, "sudoku-status", "one of several");
  assert.doesNotMatch(await page.textContent("#sudoku-status"), /had to go/);
  assert.equal((await shown(page))[4], other);
});

test("only the player's own work is praised, after a reload or a redo too", async (page) => {
  await play(page, SEVERAL);
  await page.click("#solve");
  await says(page, "sudoku-status", "This is one of several");
  await reload(page);
  await says(page, "sudoku-status", "Solve filled in one of several solutions.");
  await page.click("#solve"); // which changes nothing, and so is no step to undo
  await says(page, "sudoku-status", "This is one of several");
  await page.click("#sudoku-undo");
  assert.equal(await page.locator(".entry").count(), 0);
  await page.click("#sudoku-redo");
  await says(page, "sudoku-status", "Solve filled in one of several solutions.");
  await play(page, FOUR_SOLVED.join(""));
  await says(page, "sudoku-status", "The grid is full");
  await play(page, `.${FOUR_SOLVED.slice(1).join("")}`);
  await page.click("#hint");
  await page.click("text=Fill it in");
  await says(page, "sudoku-status", "The grid is full");
});
