// The built page in a real Chromium, opened from disk, for its tests and its benchmark.
import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { env } from "node:process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const BUILD = resolve(env.PASSDOKU_BUILD ?? "build");
export const ADDRESS = pathToFileURL(join(BUILD, "passdoku.html")).href;

/** @type {() => Promise<import("playwright-core").Browser>} */
export function launch() {
  // The shell has the same engine, but builds no window with toolbars around each page.
  const find = "command -v chromium-headless-shell || command -v chromium";
  const onPath = () => execFileSync("sh", ["-c", find]).toString().trim();
  return chromium.launch({ executablePath: env.CHROMIUM ?? onPath(), args: ["--disable-quic"] });
}

/** @type {(words: unknown[], input?: string) => string} */
export function command(words, input = "") {
  return execFileSync(join(BUILD, "passdoku"), words.map(String), {
    input,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: Infinity,
  });
}
