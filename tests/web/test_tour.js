// The knight's tour.
import assert from "node:assert/strict";
import {
  cell,
  command,
  goBackTo,
  labels,
  lists,
  newTab,
  pixelsOf,
  reload,
  saved,
  says,
  testsOf,
} from "./browser.js";

const test = testsOf("tour");
const square = (page, name) => page.locator(`[data-name="${name}"]`);

async function walk(page, names) {
  for (const [i, name] of names.entries()) {
    await square(page, name).click();
    await page.waitForSelector(`[aria-label^="${name}, move ${i + 1}"]`);
  }
}

async function route(page) {
  const moves = (await labels(page, "tour"))
    .map((label) => /^(\w+), move (\d+)/.exec(label))
    .filter(Boolean);
  return moves.sort((a, b) => a[2] - b[2]).map((move) => move[1]);
}

async function newBoard(page, rows, columns) {
  await page.fill("#rows", String(rows));
  await page.fill("#columns", String(columns));
  await page.click("text=New board");
}

test("legal jumps have the command's numbers, with the rule's choice in gold", async (page) => {
  await walk(page, ["e4", "g5"]);
  const { moves } = JSON.parse(command(["tour", "--route=e4 g5", "--hint", "--format=json"]));
  const lit = await page.$$eval(".jump", (cells) =>
    cells.map((cell) => `${cell.dataset.name} ${cell.textContent}`),
  );
  assert.deepEqual(lit.sort(), moves.map(({ square, onward }) => `${square} ${onward}`).sort());
  assert.equal(await page.getAttribute(".best", "data-name"), moves[0].square);
  await square(page, "a1").click();
  await says(page, "tour-status", "cannot jump to a1");
  await page.click("#tour-best");
  await says(page, "tour-status", "Move 3");
  await page.reload();
  await says(page, "tour-status", "Move 3");
  assert.deepEqual(await route(page), ["e4", "g5", moves[0].square]);
});

test("a trapped tour is finished, and shows what was taken back", async (page) => {
  const trapped = ["b3", "d4", "c2", "a1"];
  await walk(page, trapped);
  await says(page, "tour-status", "trapped on a1");
  await page.click("#closed");
  await page.click("#tour-solve");
  await says(page, "tour-status", /A closed tour of all 64 squares. It took back \d moves?/);
  const tour = await route(page);
  assert.match(command(["tour", "--check=-", "--closed", "--board=8"], tour.join(" ")), /closed/);
  const kept = trapped.findIndex((name, i) => tour[i] !== name);
  assert.deepEqual(
    (await page.$$eval(".cell.dropped", (cells) => cells.map((cell) => cell.dataset.name))).sort(),
    trapped.slice(kept).sort(),
  );
  assert.deepEqual(
    tour,
    command(["tour", "--closed", "--route", trapped.join(" "), "--format=moves"])
      .trim()
      .split(" "),
  );

  const png = await saved(page, "tour-png");
  const { width, leastBlue } = await pixelsOf(page, png.bytes, [
    [40 + 135 + 45, 40 + 5 * 135 + 45, 2],
  ]);
  assert.deepEqual([png.name, width, leastBlue], ["tour.png", 1160, [0xb2]]); // the start's blue, on b3
  await page.click("#tour-undo");
  await says(page, "tour-status", "trapped");
});

test("it says why no tour exists, and refuses a board that is none", async (page) => {
  await newBoard(page, 5, 5);
  await page.waitForSelector('#tour-board [data-cell="25"]', { state: "detached" });
  await walk(page, ["b1"]);
  await page.click("#tour-solve");
  await says(page, "tour-status", /No tour can be found, because .*colour/);
  await page.click("#tour-clear");
  await page.click("#closed");
  await says(page, "tour-status", /no closed tour/i);
  await newBoard(page, 5, 51);
  await says(page, "columns-fault", "from 1 to 50");
  assert.deepEqual(
    [await page.inputValue("#columns"), (await labels(page, "tour")).length],
    ["51", 25],
  );
});

test("the keyboard starts a tour on a large board", async (page) => {
  await newBoard(page, 30, 40);
  await cell(page, 1199, "tour").waitFor({ state: "attached" });
  await cell(page, 0, "tour").focus();
  for (const key of ["Enter", "ArrowRight", "ArrowDown", "ArrowDown", "Space"])
    await page.keyboard.press(key);
  await says(page, "tour-status", "Move 2 of 1200, on r3c2");
  await page.press("#tour-solve", "Enter");
  await says(page, "tour-status", "All your moves stayed");
  assert.match(
    command(["tour", "--check=-", "--board=30x40"], (await route(page)).join(" ")),
    /tour/,
  );
});

test("a second Solve says what the first did, after a reload too", async (page) => {
  await walk(page, ["b3", "d4", "c2", "a1"]);
  await page.click("#tour-solve");
  const said = await says(page, "tour-status", "It took back 2 moves");
  await reload(page);
  assert.equal(await page.textContent("#tour-status"), said);
  await page.click("#tour-solve");
  await page.waitForFunction(() =>
    document.getElementById("job-label").textContent.includes("tour"),
  );
  await page.click("#closed");
  await says(page, "tour-status", "trapped on a1");
  await page.click("#tour-undo");
  await says(page, "tour-status", said);
  await page.click("#tour-undo");
  await says(page, "tour-status", "trapped on a1");
});

test("Closed tour leaves the fields as they were typed", async (page) => {
  for (const field of ["#rows", "#columns"]) await page.fill(field, "6");
  await page.check("#closed");
  await page.click("#tour-solve");
  await says(page, "tour-status", "closed tour of all 36 squares");
});

test("the fields name the board that is solved, and the route before stays in the list", async (page) => {
  await walk(page, ["e4", "g5"]);
  await page.fill("#rows", "5");
  await page.fill("#columns", "5");
  await page.click("#tour-solve");
  await says(page, "tour-status", "tour of all 25 squares");
  await reload(page);
  await lists(page, ["5×5, 25 of 25 visited", "8×8, 2 of 64 visited"], "tour");
  await goBackTo(page, "8×8", "tour");
  await page.click("#tour-undo");
  await says(page, "tour-status", "Move 1 of 64, on e4");
});

test("two tabs each keep their route", async (page) => {
  await walk(page, ["e4"]);
  const other = await newTab(page.context(), "tour");
  await square(other, "g5").click();
  await says(other, "tour-status", "Move 2");
  await square(page, "c3").click();
  await says(page, "tour-status", "Move 2");
  for (const tab of [page, other]) await reload(tab);
  assert.deepEqual(
    [await route(page), await route(other)],
    [
      ["e4", "c3"],
      ["e4", "g5"],
    ],
  );
});
