// Recent games: through reloads, between tabs, and when storage fails.
import assert from "node:assert/strict";
import {
  cell,
  command,
  FOUR,
  goBackTo,
  KEY,
  labels,
  lists,
  newTab,
  play,
  reload,
  says,
  SEVERAL,
  shown,
  testsOf,
} from "./browser.js";

const test = testsOf("sudoku");

const top = async (page) => (await shown(page)).slice(0, 4);

function remove(page, title) {
  page.once("dialog", (dialog) => dialog.accept());
  return page.getByRole("button", { name: `Remove ${title}` }).click();
}

test("a reload keeps the game, and the steps to undo and to redo", async (page) => {
  await play(page, command(["generate", ...KEY, "--size=6", "--variant=jigsaw"]));
  await page.selectOption("#symbols", "letters");
  const state = async () => [
    (await labels(page)).map((label) => label.replace(", clashes", "")),
    await page.getAttribute(".thick", "d"),
  ];
  const states = [await state()];
  await page.click("#fill-marks");
  await page.waitForSelector(".marks");
  states.push(await state());
  await page.locator(".cell:not(.clue)").first().press("1");
  states.push(await state());
  await page.click("#solve");
  await says(page, "sudoku-status", "its one solution");
  states.push(await state());

  for (const [button, index] of [
    ["undo", 2],
    ["undo", 1],
    ["redo", 2],
    ["undo", 1],
    ["undo", 0],
  ]) {
    await reload(page);
    await page.click(`#sudoku-${button}`);
    assert.deepEqual(await state(), states[index]);
  }
  for (let i = 0; i < 3; i++) await page.click("#sudoku-redo");
  assert.deepEqual(await state(), states[3]);
});

test("Make, Open and an empty grid leave the game before them in the list", async (page) => {
  await play(page, FOUR);
  await cell(page, 0).press("3");
  await page.fill("#passphrase", "x");
  await page.selectOption("#size", "6");
  await page.click("#make");
  await says(page, "origin", "key-check");
  const made = `6×6, ${await page.locator(".clue").count()} clues`;
  const name = "<img src=x>.txt";
  await page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(SEVERAL) });
  await says(page, "sudoku-recent", `From ${name}`);
  await page.click("#blank");
  await says(page, "sudoku-status", "Put in the clues");
  await reload(page);
  await lists(page, ["9×9, 0 clues", "4×4, 4 clues", made, "4×4, 1 of 12 filled"]);

  await goBackTo(page, "1 of 12");
  await reload(page);
  assert.deepEqual(await top(page), [3, 1, 0, 0]);
  await page.click("#sudoku-undo");
  assert.deepEqual(await top(page), [0, 1, 0, 0]);
});

test("what another tab has entered is there after a reload", async (page) => {
  await play(page, FOUR);
  const other = await newTab(page.context());
  await cell(other, 0).press("3");
  await lists(page, ["4×4, 1 of 12 filled"]);
  await other.close();
  await reload(page);
  assert.deepEqual(await top(page), [3, 1, 0, 0]);
});

test("two tabs that change one game each keep their own", async (page) => {
  await play(page, FOUR);
  const other = await newTab(page.context());
  await cell(other, 0).press("3");
  await cell(page, 2).press("2");
  await cell(page, 3).press("4");
  await play(other, SEVERAL);
  for (const tab of [page, other]) {
    await lists(tab, ["4×4, 4 clues", "4×4, 2 of 12 filled", "4×4, 1 of 12 filled"]);
    await reload(tab);
  }
  assert.deepEqual(
    [await top(page), await top(other)],
    [
      [0, 1, 2, 4],
      [1, 2, 3, 4],
    ],
  );
  await goBackTo(page, "1 of 12");
  assert.deepEqual(await top(page), [3, 1, 0, 0]);
});

test("unplayed games make room before a played one, which goes only if the player agrees", async (page) => {
  await play(page, FOUR);
  await cell(page, 0).press("3");
  for (let i = 0; i < 31; i++) {
    await play(page, SEVERAL);
    await page.click("#solve");
    await says(page, "sudoku-status", "one of several");
  }
  const unplayed = Array(29).fill("4×4, filled by Solve");
  await page.getByRole("button", { name: "Remove 4×4, 1 of 12" }).click(); // and is not confirmed
  await lists(page, [...unplayed, "4×4, 1 of 12 filled"]);
  await goBackTo(page, "1 of 12");
  await remove(page, "4×4, 1 of 12");
  await says(page, "origin", "A sample");
  await reload(page);
  await lists(page, unplayed);
});

test("a 64×64 with all its marks and a long history is stored whole", async (page) => {
  const STEPS = 150;
  await play(page, command(["generate", ...KEY, "--size=64"]));
  const puzzle = await labels(page);
  await page.click("#fill-marks");
  await page.waitForSelector(".marks");
  await page.$$eval(
    ".cell:not(.clue)",
    (cells, steps) => {
      for (const each of cells.slice(0, steps)) {
        each.focus();
        document.querySelector("#palette button").click();
      }
    },
    STEPS,
  );
  await page.click("#solve");
  await says(page, "sudoku-status", "its one solution");
  await reload(page);
  assert.equal(await page.isVisible("#no-storage"), false);
  await page.$eval(
    "#sudoku-undo",
    (undo, steps) => {
      for (let i = 0; i < steps; i++) undo.click();
    },
    STEPS + 2,
  );
  assert.deepEqual(await labels(page), puzzle);
});

test("full storage is reported, loses nothing that it had, and takes the rest once there is room", async (page) => {
  await play(page, command(["generate", ...KEY, "--size=16"]));
  await play(page, FOUR);
  await cell(page, 0).press("3");
  await page.evaluate(() => {
    for (let size = 2 ** 23, i = 0; size >= 1;)
      try {
        localStorage.setItem(`filler ${i++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
  });
  await cell(page, 2).press("2");
  assert.equal(await page.isVisible("#no-storage"), true);
  await reload(page);
  assert.deepEqual(await top(page), [3, 1, 0, 0]);

  await cell(page, 3).press("4");
  assert.equal(await page.isVisible("#no-storage"), true);
  await remove(page, "16×16");
  assert.equal(await page.isVisible("#no-storage"), false);
  await reload(page);
  await lists(page, ["4×4, 2 of 12 filled"]);
  assert.deepEqual(await top(page), [3, 1, 0, 4]);
});

test("without storage it says so, and the list lasts as long as the page", async (page) => {
  await page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
  });
  await reload(page);
  await play(page, FOUR);
  await cell(page, 0).press("3");
  await play(page, SEVERAL);
  await goBackTo(page, "1 of 12");
  assert.deepEqual([await top(page), await page.isVisible("#no-storage")], [[3, 1, 0, 0], true]);
});

test("a damaged entry is reported, and costs no other game", async (page) => {
  await play(page, FOUR);
  await cell(page, 0).press("3");
  for (const [part, damage, title] of [
    ['"clues":\\[1', '"clues":[4', "4×4, 4 clues"],
    [".{9}$", "", "4×4, 4 clues"],
    ["^[^]*$", "null", "Damaged"],
  ]) {
    await play(page, SEVERAL);
    await page.evaluate(
      ([part, damage]) => {
        const [key, text] = Object.entries(localStorage).find(([, text]) =>
          text.includes("4 clues"),
        );
        localStorage.setItem(key, text.replace(new RegExp(part), damage));
      },
      [part, damage],
    );
    await reload(page);
    await says(page, "sudoku-recent-note", `“${title}” cannot be opened`);
    await says(page, "origin", "A sample");
    await page.getByRole("button", { name: `Remove ${title}` }).click();
    await lists(page, ["4×4, 1 of 12 filled"]);
  }
  await goBackTo(page, "1 of 12");
  assert.deepEqual(await top(page), [3, 1, 0, 0]);
});
