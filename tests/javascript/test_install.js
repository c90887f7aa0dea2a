// The packed tarball, installed with no registry into a project outside the checkout.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { webcrypto } from "node:crypto";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { env, execPath } from "node:process";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { buildSync } from "esbuild";

const BUILD = resolve(env.PASSDOKU_BUILD ?? "build");
const [, VERSION] = /PASSDOKU_VERSION "(.*)"/.exec(readFileSync("include/passdoku.h", "utf8"));
const PROJECT = mkdtempSync(join(tmpdir(), "passdoku-"));
process.on("exit", () => rmSync(PROJECT, { recursive: true }));

/** The limit on time is for a process that something keeps alive. */
function run(program, words, input) {
  const options = { cwd: PROJECT, input, encoding: "utf8", timeout: 300_000 };
  const { status, stdout, stderr } = spawnSync(program, words, options);
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

function runScript(text) {
  writeFileSync(join(PROJECT, "script.js"), text);
  return run(execPath, ["script.js"]);
}

const command = (words, input) =>
  run(join(BUILD, "passdoku"), [...words, "--passphrase-file=phrase"], input);
const installed = (name) => readFileSync(join(PROJECT, "node_modules/passdoku", name), "utf8");

const { input, output } = JSON.parse(readFileSync("vectors/puzzle.json"))
  .testGroups.flatMap((group) => group.tests)
  .find(({ input }) => input.recipe.includes("box=7x7"));
const passphrase = Buffer.from(input.passphrase, "hex").toString();
const message = "Grüße 🐶\n";

cpSync("tests/javascript/installed", PROJECT, { recursive: true });
cpSync(join(BUILD, `passdoku-${VERSION}.tgz`), join(PROJECT, "packed.tgz"));
writeFileSync(join(PROJECT, "package.json"), '{"type": "module"}');
writeFileSync(join(PROJECT, "phrase"), passphrase);
run("npm", ["install", "--offline", "--cache=empty", "--no-audit", "./packed.tgz"]);

const file = command(["encrypt", "--armor", "--kdf-memory=32", "--kdf-lanes=2"], message);
const CALL = `job(${JSON.stringify({ passphrase, message, file })})`;

function assertJobDone(json) {
  const { puzzle, armors, opened } = JSON.parse(json);
  assert.deepEqual(puzzle, {
    check: output.key_check,
    recipe: input.recipe,
    clues: output.puzzle,
    solution: output.solution,
    mask: output.puzzle.map(Math.sign),
  });
  assert.notEqual(armors[0], armors[1]);
  assert.deepEqual([command(["decrypt"], armors[0]), opened], [message, message]);
}

function bundle(contents, options) {
  const stdin = { contents: `import { job } from "./job.js"; ${contents}`, resolveDir: PROJECT };
  const { outputFiles, warnings } = buildSync({ stdin, bundle: true, write: false, ...options });
  assert.deepEqual(warnings, []);
  return outputFiles[0].text;
}

test("the package stands alone, and has the licences of all that is inside", () => {
  const { version, scripts, dependencies } = JSON.parse(installed("package.json"));
  assert.deepEqual([version, scripts, dependencies], [VERSION, undefined, undefined]);
  assert.equal(installed("LICENSE"), readFileSync("LICENSE", "utf8"));
  for (const name of ["@noble/hashes", "libsodium-sumo", "saxes", "xmlchars", "wasi-libc"])
    assert.match(installed("NOTICES"), new RegExp(`^${name}\n\n[^]{0,400}Copyright`, "m"));
  assert.match(installed("README.md"), /EXPERIMENTAL/);
});

test("the main job runs in Node, changes nothing global, and lets the process end", () => {
  const json = runScript(`
    import assert from "node:assert/strict";
    const state = () => [
      [globalThis, Symbol, Object.prototype, Uint8Array.prototype].map(Reflect.ownKeys),
      process.eventNames().map((name) => [name, process.listenerCount(name)]),
    ];
    const before = state();
    const { job } = await import("./job.js");
    const json = await ${CALL};
    assert.deepEqual(state(), before);
    console.log(json);`);
  assertJobDone(json);
});

test("it runs in a worker thread", () => {
  const json = runScript(`
    import { isMainThread, parentPort, Worker } from "node:worker_threads";
    import { job } from "./job.js";
    if (isMainThread) new Worker(new URL(import.meta.url)).on("message", console.log);
    else parentPort.postMessage(await ${CALL});`);
  assertJobDone(json);
});

test("it runs from a bundle for Node", () => {
  const script = bundle(`${CALL}.then(console.log)`, { platform: "node", minify: true });
  writeFileSync(join(PROJECT, "bundle.cjs"), script);
  assertJobDone(run(execPath, ["bundle.cjs"]));
});

test("it runs from a bundle for browsers, where there is nothing of Node", async () => {
  const browser = { TextEncoder, TextDecoder, crypto: webcrypto };
  runInNewContext(bundle(`globalThis.done = ${CALL}`, { platform: "browser" }), browser);
  assertJobDone(await browser.done);
});

test("its types pass right calls and refuse wrong ones, in a strict project with no DOM", () => {
  const checks = ["--noEmit", "--strict", "--exactOptionalPropertyTypes", "--lib", "es2022"];
  const tsc = resolve("node_modules/typescript/bin/tsc");
  run(execPath, [tsc, ...checks, "--module", "nodenext", "typed.ts"]);
});
