import assert from "node:assert/strict";
import {
  cell,
  command,
  generated,
  testsOf,
  paste,
  PHONE,
  pixelsOf,
  saved,
  says,
  shown,
} from "./browser.js";

const test = testsOf("sudoku");
const FOUR = ".1.....3...2.4..";
const SOLVED = [3, 1, 2, 4, 4, 2, 1, 3, 1, 3, 4, 2, 2, 4, 3, 1];
const KEY = ["--key", "0".repeat(64)];

async function playFour(page) {
  await paste(page, FOUR);
  await says(page, "origin", "From pasted text");
}

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const key = (page, name) =>
  page.locator("#palette").getByRole("button", { name: String(name), exact: true });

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

test("symbols are dragged until the puzzle is solved", async (page) => {
  await playFour(page);
  for (const [index, symbol] of SOLVED.entries()) {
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
  assert.deepEqual(await shown(page), SOLVED);
});

testsOf("sudoku", PHONE)("a finger drags and taps", async (page) => {
  await playFour(page);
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
  await playFour(page);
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

test("Check names what is wrong, and Solve says why there is no solution", async (page) => {
  await playFour(page);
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

test("a reload loses nothing, and damaged storage costs only the game", async (page) => {
  await paste(page, command(["generate", ...KEY, "--size=6", "--variant=jigsaw"]));
  await says(page, "origin", "pasted");
  await page.selectOption("#symbols", "letters");
  await page.click("#fill-marks");
  await page.waitForSelector(".marks");
  await page.locator(".cell:not(.clue)").first().press("1");
  const state = async () => [
    await page.$$eval("#sudoku-board .cell", (cells) =>
      cells.map((cell) => cell.ariaLabel.replace(", clashes", "")),
    ),
    await page.getAttribute(".thick", "d"),
  ];
  const before = await state();
  await page.reload();
  await says(page, "origin", "pasted");
  assert.deepEqual(await state(), before);

  for (const damage of ["{", '{"layout":"0303","clues":[1]}', '{"layout":"0104ff","clues":[]}']) {
    await page.evaluate((text) => sessionStorage.setItem("passdoku/1 sudoku", text), damage);
    await page.reload();
    await says(page, "origin", "A sample");
  }
});

test("it opens what the command writes, however it was saved", async (page) => {
  const formats = ["grid", "csv", "line", "json", "sdk", "ss", "solo", "link", "opensudoku"];
  for (const [number, format] of formats.entries()) {
    const options = [...KEY, "--number", number + 1];
    const text = command(["generate", ...options, "--count=2", "--format", format]).replaceAll(
      "\n",
      "\r\n",
    );
    const buffer = number % 2 ? Buffer.from(`\ufeff${text}`, "utf16le") : Buffer.from(text);
    const name = `<img src=x onerror=alert(1)>.${format}`;
    await page.setInputFiles("#file", { name, mimeType: "text/plain", buffer });
    await says(page, "origin", `The first of 2 puzzles from ${name}`);
    assert.deepEqual(await shown(page), generated(...options).puzzle, format);
  }
  for (const options of [["--variant=cube", "--size=4"], ["--variant=samurai"], ["--box=3x2"]]) {
    const made = generated(...KEY, ...options);
    const name = options.join("");
    await page.setInputFiles("#file", {
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(JSON.stringify(made, null, 2)),
    });
    await says(page, "origin", name);
    await page.click("#solve");
    await says(page, "sudoku-status", "its one solution");
    assert.deepEqual(await shown(page), made.solution);
  }
  await paste(page, command(["generate", ...KEY, "--symbols=<b>,é,🐶,x"]));
  await says(page, "palette", "<b>é🐶x");
  await paste(page, "# symbols: क्,ष,\ufffd,x\nक्ष\ufffdx" + ".".repeat(12));
  await says(page, "palette", "क्ष\ufffdx");
  assert.equal((await shown(page)).length, 16);
});

test("pasting anywhere reads a puzzle, which undo takes back", async (page) => {
  const sample = await shown(page);
  await cell(page, 0).evaluate((target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, FOUR);
  await says(page, "origin", "pasted");
  assert.equal((await shown(page)).length, 16);
  await page.click("#sudoku-undo");
  assert.deepEqual(await shown(page), sample);
});

test("bad input gets a message beside its field, and clears nothing", async (page) => {
  const sample = await shown(page);
  await page.click("#make");
  await says(page, "passphrase-fault", "The passphrase is empty.");
  await page.fill("#passphrase", "x");
  await page.click("summary >> text=Recipe");
  for (const [id, value, words] of [
    ["number", "1.5", "whole number"],
    ["recipe", "passdoku/1 sudoku box=1x9 number=1", "1x9"],
    ["salt", "\u{10ffff}", "unassigned"],
    ["kdf-passes", "0", "from 1"],
  ]) {
    const old = await page.inputValue(`#${id}`);
    await page.fill(`#${id}`, value);
    await page.click("#make");
    await says(page, `${id}-fault`, words);
    assert.deepEqual(
      [await page.inputValue(`#${id}`), await page.getAttribute(`#${id}`, "aria-invalid")],
      [value, "true"],
    );
    await page.fill(`#${id}`, old);
  }
  await page.selectOption("#size", "4");
  await page.selectOption("#difficulty", { label: "hard" });
  await page.click("#make");
  await says(page, "make-fault", "No 4x4 is hard");
  for (const [text, words] of [
    ["", "no puzzle"],
    [",1,,\n,,,3\n,,<b>,2\n,4,,", /line 3.*"<b>"/i],
    ['{"puzzle":[1,2', "not valid JSON"],
    ['{"puzzle":[1,2,3]}', "3 cells"],
    [`{"puzzle":[${Array(16).fill(5)}]}`, "from 0 to 4"],
    [`{"puzzle":[${Array(16).fill(0)}],"regions":[[0,0]]}`, "all different"],
  ]) {
    await paste(page, text);
    await says(page, "pasted-fault", words);
    assert.equal(await page.inputValue("#pasted"), text);
  }
  await page.setInputFiles("#file", {
    name: "a.xlsx",
    mimeType: "text/plain",
    buffer: Buffer.from("PK\x03\x04\0\0\0\0"),
  });
  await says(page, "file-fault", "a.xlsx");
  assert.deepEqual([await shown(page), await page.inputValue("#passphrase")], [sample, "x"]);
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
  assert.deepEqual(await shown(page), puzzle);
  await paste(page, FOUR);
  await page.waitForSelector('[data-cell="16"]', { state: "detached" });
  await page.click("#solve");
  await says(page, "sudoku-status", "its one solution");
});

test("it saves CSV, text and a PNG, and prints one page", async (page) => {
  await playFour(page);
  await page.keyboard.press("3");
  const csv = await saved(page, "save-csv");
  assert.deepEqual([csv.name, csv.bytes.toString()], ["sudoku.csv", "3,1,,\n,,,3\n,,,2\n,4,,\n"]);
  assert.equal(
    command(["convert", "--format=line"], (await saved(page, "save-text")).bytes),
    `3${FOUR.slice(1)}\n`,
  );

  const png = await saved(page, "save-png");
  const insides = SOLVED.map((_, i) => [60 + 270 * (i % 4), 60 + 270 * Math.floor(i / 4), 230]);
  const { width, leastBlue } = await pixelsOf(page, png.bytes, insides);
  assert.deepEqual([png.name, width], ["sudoku.png", 4 * 270 + 80]);
  assert.equal(
    leastBlue.map((blue) => (blue < 50 ? "c" : blue < 250 ? "e" : ".")).join(""),
    "ec.....c...c.c..",
  );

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
    ],
    [true, false, false],
  );
});

test("JSON keeps its variant and box, however it names them", async (page) => {
  const diagonal = generated(...KEY, "--variant=diagonal");
  const tall = generated(...KEY, "--box=3x2");
  const indented = JSON.stringify({ box: "3x2", puzzle: tall.puzzle.map((n) => n || -1) }, null, 1);
  for (const [{ solution }, text, chosen = ""] of [
    [diagonal, JSON.stringify({ puzzle: diagonal.puzzle }), "diagonal"],
    [tall, JSON.stringify({ puzzle: tall.puzzle.join(""), box: "3x2" })],
    [diagonal, JSON.stringify({ puzzle: diagonal.puzzle, variant: "diagonal" })],
    [tall, `${indented}\n${indented}\n`],
    [diagonal, JSON.stringify({ puzzle: diagonal.puzzle, recipe: diagonal.recipe })],
  ]) {
    await page.selectOption("#own-variant", chosen);
    await paste(page, text);
    await says(page, "sudoku-status", "Choose a cell");
    await page.click("#solve");
    await says(page, "sudoku-status", "its one solution");
    assert.deepEqual(await shown(page), solution, text);
  }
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

test("another tab does not overwrite the game", async (page) => {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await says(other, "origin", "A sample");
  await paste(page, FOUR);
  await says(page, "origin", "pasted");
  await other.selectOption("#symbols", "letters");
  await page.reload();
  await says(page, "origin", "pasted");
});
