// What holds in every view.
import assert from "node:assert/strict";
import axe from "axe-core";
import { DESKTOP, FOUR, PHONE, play, testsOf } from "./browser.js";

const test = testsOf("sudoku");
for (const [name, device] of [
  ["a phone, dark", { ...PHONE, colorScheme: "dark" }],
  ["a desktop, light", DESKTOP],
])
  testsOf("sudoku", device)(`each view fits ${name}, and axe finds no barrier`, async (page) => {
    await page.evaluate(axe.source);
    for (const [view, sign] of [
      ["sudoku", ".clue"],
      ["tour", ".dark"],
      ["cipher", "#bits li"],
    ]) {
      await page.press(`#${view}-tab`, "Enter");
      await page.waitForSelector(sign);
      if (view === "sudoku") {
        await play(page, FOUR);
        await page.click("summary >> text=Recipe");
        await page.fill("#recipe", "any");
      }
      if (view === "cipher") await page.selectOption("#mode", "mask (broken)");
      if (view === "tour") {
        await page.click("#tour-best");
        await page.waitForSelector(".best");
      }
      const { violations, passes } = await page.evaluate(() =>
        globalThis.axe.run({ preload: false }),
      );
      assert.ok(passes.length > 20);
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${view} ${id} ${nodes[0].html}`),
        [],
      );
      assert.ok(
        await page.evaluate(
          (width) => document.documentElement.scrollWidth <= width,
          device.viewport.width,
        ),
      );
    }
  });

test("the browser would refuse the page any request", async (page, troubles) => {
  const refused = await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        fetch("data:,x").then(
          () => resolve("allowed"),
          () => {},
        );
      }),
  );
  assert.equal(refused, "connect-src");
  assert.ok(troubles.splice(0).every((trouble) => /data:/.test(trouble)));
});
