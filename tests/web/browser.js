// What the tests of the page share.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { ADDRESS, command, launch } from "../../tools/chromium.js";

export { command };

export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 900 } };

export const KEY = ["--key", "0".repeat(64)];
export const FOUR = ".1.....3...2.4..";
export const FOUR_SOLVED = [3, 1, 2, 4, 4, 2, 1, 3, 1, 3, 4, 2, 2, 4, 3, 1];
export const SEVERAL = "1234............";

export function withPassphraseFile(passphrase, words, input) {
  const folder = mkdtempSync(join(tmpdir(), "passdoku-"));
  try {
    writeFileSync(join(folder, "phrase"), passphrase);
    return command([...words, "--passphrase-file", join(folder, "phrase")], input);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function generated(...options) {
  return JSON.parse(command(["generate", "--format=json", ...options]));
}

let launched;
after(async () => (await launched)?.close());

function started(page) {
  const view = page.url().split("#/")[1];
  return page.waitForSelector(view === "cipher" ? "#bits li" : `#${view}-board .cell[aria-label]`);
}

export async function newTab(context, view = "sudoku") {
  const page = await context.newPage();
  await page.goto(`${ADDRESS}#/${view}`);
  await started(page);
  return page;
}

export async function reload(page) {
  await page.reload();
  await started(page);
}

/** A test with a fresh page. It fails too if the page asks for anything, or reports an error. */
function pageTest(name, body, view, device) {
  test(name, async () => {
    launched ??= launch();
    const context = await (await launched).newContext({ reducedMotion: "reduce", ...device });
    const troubles = [];
    context.on("request", (request) => {
      if (!request.url().startsWith(ADDRESS) && !/^(blob|data):/.test(request.url()))
        troubles.push(request.url());
    });
    context.on("weberror", (error) => troubles.push(error.error().stack));
    context.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
    try {
      context.setDefaultTimeout(30_000);
      await body(await newTab(context, view), troubles);
      assert.deepEqual(troubles, []);
    } finally {
      await context.close();
    }
  });
}

/** Returns a function like node's `test`, whose body gets the page in that view. */
export function testsOf(view, device = DESKTOP) {
  return (name, body) => pageTest(name, body, view, device);
}

/** Waits until an element says so, and returns all that it says. */
export async function says(page, id, words) {
  const element = page.locator(`#${id}`);
  await element
    .filter({ hasText: words })
    .waitFor({ state: "attached" })
    .catch(async () => {
      assert.fail(`#${id} says "${await element.textContent()}", not ${words}`);
    });
  return element.textContent();
}

export async function saved(page, id) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(`#${id}`)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** The size of a PNG, and the colour of any of its pixels, as the browser decodes it. */
export function pixelsOf(page, png, places) {
  return page.evaluate(
    async ([bytes, places]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const darkest = ([x, y, side]) =>
        Math.min(...context.getImageData(x, y, side, side).data.filter((_, i) => i % 4 === 2));
      return { width: image.width, leastBlue: places.map(darkest) };
    },
    [[...png], places],
  );
}

export const cell = (page, index, view = "sudoku") =>
  page.locator(`#${view}-board [data-cell="${index}"]`);

/** What the sudoku shows, with 0 for a cell that has no symbol. */
export function shown(page, kind = ".clue, .entry") {
  return page.$$eval(
    "#sudoku-board .cell",
    (cells, kind) =>
      cells
        .sort((a, b) => a.dataset.cell - b.dataset.cell)
        .map((cell) => (cell.matches(kind) ? Number(cell.textContent) : 0)),
    kind,
  );
}

export async function paste(page, text) {
  await page.fill("#pasted", text);
  await page.click("text=Read text");
}

/** Pastes a puzzle, and waits until it is on the board. */
export async function play(page, text) {
  const old = await cell(page, 0).elementHandle();
  await paste(page, text);
  await old.waitForElementState("hidden");
}

export function labels(page, view = "sudoku") {
  return page.$$eval(`#${view}-board .cell`, (cells) => cells.map((cell) => cell.ariaLabel));
}

/** Waits until the list of recent games has just these titles, the latest first. */
export async function lists(page, titles, view = "sudoku") {
  const list = await page.$(`#${view}-recent`);
  const has = ([list, titles]) =>
    Array.from(list.querySelectorAll(".open"), (open) => open.firstChild.data).join(";") === titles;
  await page.waitForFunction(has, [list, titles.join(";")]).catch(async () => {
    assert.fail(`the list has "${await list.innerText()}", not ${titles}`);
  });
}

export async function goBackTo(page, title, view = "sudoku") {
  const open = page.locator(`#${view}-recent .open`, { hasText: title });
  await open.click();
  await open.and(page.locator("[aria-current=true]")).waitFor();
}

export const hex = (digits) => ({ digits });

/** Returns a function that asks the worker. Bytes go and come as `hex`, and a refusal as such. */
export async function library(page) {
  await page.evaluate(() => {
    const worker = new Worker(
      URL.createObjectURL(new Blob([document.getElementById("worker").text])),
    );
    const withBytes = (_, value) =>
      value?.digits === undefined
        ? value
        : Uint8Array.from(value.digits.match(/../g) ?? [], (pair) => parseInt(pair, 16));
    const withHex = (_, value) =>
      value instanceof Uint8Array
        ? { digits: Array.from(value, (byte) => byte.toString(16).padStart(2, "0")).join("") }
        : value;
    globalThis.ask = (request) =>
      new Promise((resolve) => {
        worker.onmessage = ({ data }) =>
          data.kind !== "progress" && resolve(JSON.stringify(data, withHex));
        worker.postMessage(JSON.parse(request, withBytes));
      });
  });
  return async (method, ...values) => {
    const request = JSON.stringify({ method, values });
    const report = JSON.parse(await page.evaluate((request) => globalThis.ask(request), request));
    assert.notEqual(report.kind, "crash", report.message);
    return report.kind === "reply" ? report.value : { refusal: report.message };
  };
}
