// Filling cells by mouse, finger and keyboard.
import assert from "node:assert/strict";
import { cell, FOUR, FOUR_SOLVED, PHONE, play, says, shown, testsOf } from "./browser.js";

const test = testsOf("sudoku");

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const key = (page, name) =>
  page.locator("#palette").getByRole("button", { name: String(name), exact: true });

test("symbols are dragged until the puzzle is solved", async (page) => {
  await play(page, FOUR);
  for (const [index, symbol] of FOUR_SOLVED.entries()) {
    const [from, to] = [await centre(key(page, 5 - symbol)), await centre(cell(page, index))];
    if (FOUR[index] === ".") await key(page, symbol).dragTo(cell(page, index));
    else {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up(); // a clue stays as it is
    }
  }
  await says(page, "sudoku-status", "Solved");
  assert.deepEqual(await shown(page), FOUR_SOLVED);
});

testsOf("sudoku", PHONE)("a finger drags and taps", async (page) => {
  await play(page, FOUR);
  await key(page, 3).scrollIntoViewIfNeeded();
  const touch = await page.context().newCDPSession(page);
  const [from, to] = [await centre(key(page, 3)), await centre(cell(page, 0))];
  for (const [type, touchPoints] of [
    ["touchStart", [from]],
    ["touchMove", [to]],
    ["touchEnd", []],
  ]) {
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    await page.waitForTimeout(100); // or it is a fling, which the next tap only stops
  }
  await cell(page, 2).tap();
  await key(page, 2).tap();
  assert.deepEqual((await shown(page)).slice(0, 4), [3, 1, 2, 0]);
});

test("the keyboard alone fills, marks, erases, undoes and redoes", async (page) => {
  await play(page, FOUR);
  const press = async (...keys) => {
    for (const each of keys) await page.keyboard.press(each);
  };
  const label = (index) => cell(page, index).getAttribute("aria-label");
  await press("1");
  await says(page, "sudoku-status", "2 cells clash");
  assert.deepEqual(
    [await label(0), await label(1)],
    ["row 1 column 1, 1, clashes", "row 1 column 2, clue 1, clashes"],
  );
  await press("Delete", "ArrowDown", "End", "ArrowLeft", "Space", "4", "1", "2", "2", "Space");
  assert.equal(await label(6), "row 2 column 3, empty, marks 1 4");
  await press("1", "Control+z", "Control+z", "Control+z", "Control+z");
  assert.equal(await label(6), "row 2 column 3, empty, marks 4");
  await press("Control+y", "Control+Shift+Z", "Control+y", "Control+y", "Tab");
  assert.equal(await label(6), "row 2 column 3, 1");
  assert.equal(await page.evaluate(() => document.activeElement.parentElement.id), "palette");
});

test("an empty grid takes clues of two digits, and letters", async (page) => {
  await page.selectOption("#own-size", "16");
  await page.click("#blank");
  await says(page, "sudoku-status", "Put in the clues");
  await page.keyboard.type("12");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type("17");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type("10");
  assert.deepEqual((await shown(page, ".clue")).slice(0, 4), [12, 7, 10, 0]);
  await page.selectOption("#symbols", "letters");
  await cell(page, 3).click();
  await page.keyboard.type("p");
  assert.deepEqual(await page.locator(".clue").allTextContents(), ["L", "G", "J", "P"]);
  await page.selectOption("#symbols", "pictures");
  assert.equal(new Set(await page.locator("#palette button").allTextContents()).size, 16);
  assert.match(await cell(page, 0).textContent(), /^\p{Emoji_Presentation}$/u);
});

test("two digits are one step to undo, and undo leaves Edit clues alone", async (page) => {
  await play(page, `1${".".repeat(255)}`);
  await page.selectOption("#symbols", "digits");
  await cell(page, 1).press("5");
  await cell(page, 2).pressSequentially("12");
  await page.check("#setting");
  assert.deepEqual((await shown(page)).slice(0, 3), [1, 5, 12]);
  await page.click("#sudoku-undo");
  assert.deepEqual(
    [(await shown(page)).slice(0, 3), await page.isChecked("#setting")],
    [[1, 5, 0], true],
  );
});
