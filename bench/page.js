// Times the page for page.py: from the press of "Make the puzzle" until the puzzle is on the screen.
import { argv } from "node:process";
import { ADDRESS, launch } from "../tools/chromium.js";

const [size = "", number = "", passphrase = ""] = argv.slice(2);

/** Runs in the page. In milliseconds: the whole, the worker's `generate`, and the longest task. */
async function press() {
  const times = { whole: 0, generate: 0, task: 0 };
  new PerformanceObserver((frames) => {
    for (const { duration } of frames.getEntries()) times.task = Math.max(times.task, duration);
  }).observe({ type: "long-animation-frame" });

  const { postMessage } = Worker.prototype;
  /** @type {(this: Worker, request: import("../src/web/worker/protocol").Request) => void} */
  Worker.prototype.postMessage = function (request) {
    const sent = performance.now();
    if (request.method === "generate")
      this.addEventListener("message", ({ timeStamp }) => (times.generate = timeStamp - sent));
    postMessage.call(this, request);
  };

  const start = performance.now();
  await new Promise((resolve) => {
    new MutationObserver(resolve).observe(document.getElementById("origin") ?? document, {
      childList: true,
    });
    document.getElementById("make")?.click();
  });
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  times.whole = performance.now() - start;
  await new Promise((resolve) => setTimeout(resolve, 500));
  return times;
}

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
await page.goto(ADDRESS);
await page.fill("#passphrase", passphrase);
await page.selectOption("#size", size);
await page.fill("#number", number);
await page.waitForTimeout(1000); // as someone would take to type
for (const [name, ms] of Object.entries(await page.evaluate(press))) console.log(name, ms / 1000);
await browser.close();
