// The programs of docs/javascript.md and the README, run as they stand there.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as passdoku from "passdoku";
import { command } from "./support.js";

const page = readFileSync("docs/javascript.md", "utf8");
const programsOf = (text) => text.match(/(?<=^```js\n).*?(?=^```)/gms);
const [first, server, timeLimit, ...untested] = programsOf(page);
const running = (program) => ["--input-type=module", "--eval", program];

test("the examples print what their comments say", () => {
  for (const program of [first, timeLimit, ...programsOf(readFileSync("README.md", "utf8"))]) {
    const printed = execFileSync(process.execPath, running(program), { encoding: "utf8" });
    assert.deepEqual(printed.trimEnd().split("\n"), program.match(/(?<=console\.log.* \/\/ ).*/g));
  }
  assert.deepEqual(untested, []);
});

test("the page names all that the package has", async () => {
  const objects = [await passdoku.puzzleOf(new Uint8Array(16)), await passdoku.tour()];
  const members = objects.flatMap((object) => [
    ...Object.keys(object),
    ...Object.getOwnPropertyNames(Object.getPrototypeOf(object)),
  ]);
  assert.deepEqual(
    [...Object.keys(passdoku), ...members].filter(
      (name) => !(name in {}) && name !== "toJSON" && !new RegExp(`\`${name}[\`(]`).test(page),
    ),
    [],
  );
});

test("the server gives the command's daily puzzle, and keeps the rest to itself", async () => {
  const env = { ...process.env, DAILY_PASSPHRASE: "only a test", PORT: "0" };
  const child = spawn(process.execPath, running(server), { env, stdio: [0, "pipe", 2] });
  try {
    const [address] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
    const get = async (path) => {
      const response = await fetch(`http://127.0.0.1:${/port: (\d+)/.exec(address)[1]}${path}`);
      return [response.status, await response.json()];
    };
    const options = { date: "2024-02-29", difficulty: "hard", symmetry: "rotate180" };
    const { solution, ...shown } = JSON.parse(
      command("generate", { passphrase: env.DAILY_PASSPHRASE, ...options, format: "json" }),
    );
    assert.deepEqual(await get("/2024-02-29"), [200, shown]);
    assert.deepEqual(await get("/2024-02-29?utm_source=x"), [200, shown]);
    const answer = solution.join("");
    assert.deepEqual(await get(`/2024-02-29?answer=${answer}`), [200, { right: true }]);
    assert.deepEqual(await get(`/2024-02-28?answer=${answer}`), [200, { right: false }]);
    assert.deepEqual(await get("/2024-02-29?x=1&answer="), [200, { right: false }]);

    const dayIn = (days) => new Date(Date.now() + days * 864e5).toISOString().slice(0, 10);
    const [before, [, today], after] = [dayIn(0), await get("/today"), dayIn(0)];
    assert.ok([before, after].includes(today.title));
    for (const path of [`/${dayIn(2)}`, "/9999-12-31?answer=1", "/", "//", "/today/x"])
      assert.equal((await get(path))[0], 404, path);
    assert.equal((await get("/2023-02-29"))[0], 400);
  } finally {
    child.kill();
  }
});
