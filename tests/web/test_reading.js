// The page and the command read alike: the same first puzzle and count, or the same refusal.
// Only constraints part them, since the page refuses those.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { env } from "node:process";
import { BUILD } from "../../tools/chromium.js";
import { command, generated, hex, KEY, library, testsOf } from "./browser.js";

const test = testsOf("sudoku");
const SAMPLES = env.PASSDOKU_SAMPLES ?? "../shared/data/files";

const [FIRST, SECOND] = [1, 2].map((number) => generated(...KEY, "--number", number).puzzle);
const [LINE, OTHER_LINE] = [FIRST.join(""), SECOND.join("")];
const ROWS = LINE.match(/.{9}/g).map((row) => Array.from(row, Number));

/** Each of them words a syntax error and its advice in its own way. */
const gist = (message) =>
  message.replace(/(valid JSON|here on): .*|(;|, or| needs|, and) .*/s, "$1");

async function assertAgree(ask, content, name = String(content).slice(0, 200)) {
  const input = Buffer.from(content);
  const page = await ask("read", hex(input.toString("hex")), {});
  const run = (...words) =>
    spawnSync(join(BUILD, "passdoku"), words, { input, encoding: "utf8", maxBuffer: Infinity });
  const { stdout, stderr } = run("check", "--timeout=1");
  const entries = stdout.match(/.+/g) ?? [];
  if (!entries.length || entries[0].endsWith("cannot be read")) {
    assert.ok(page.refusal, `only the page reads ${name}`);
    const [, error] = /standard input, (.*)/.exec(stderr) ?? [];
    if (error) assert.equal(gist(page.refusal), gist(error), name);
    assert.doesNotMatch(page.refusal, /(say|with|use|or|needs|;) --/, name);
    return false;
  }
  const first = JSON.parse(run("convert", "--format=json").stdout.split("\n", 1)[0]);
  if (first.constraints) {
    assert.match(page.refusal, /cannot play yet; the passdoku command/, name);
    return false;
  }
  assert.deepEqual(
    [page.refusal, page.clues, page.count],
    [undefined, first.puzzle, entries.length],
    name,
  );
  const cells = hex(Buffer.from(page.clues).toString("hex"));
  const position = { hex: page.layout.hex, cells, symbols: page.symbols };
  const { regions } = await ask("hint", position, "multiple");
  const sorted = (lists) => lists.map((list) => [...list].sort().join()).sort();
  if (first.regions) assert.deepEqual(sorted(regions), sorted(first.regions), name);
  else assert.equal(regions.length, 3 * first.size, name);
  return true;
}

async function assertAll(page, { read = [], refused = [] }) {
  const ask = await library(page);
  for (const text of read) assert.ok(await assertAgree(ask, text), text.slice(0, 200));
  for (const text of refused) assert.ok(!(await assertAgree(ask, text)), text.slice(0, 200));
}

test("every format of every kind of puzzle, whole and cut short", async (page) => {
  const ask = await library(page);
  const kinds = [
    "--size=9",
    "--size=16",
    "--box=3x2",
    "--symbols=é,🐶,x,y",
    "--variant=diagonal",
    "--variant=jigsaw",
    "--variant=samurai",
    "--variant=cube --size=4",
  ];
  const formats = ["grid", "csv", "line", "json", "sdk", "ss", "solo", "link", "opensudoku"];
  let opened = 0;
  for (const kind of kinds)
    for (const format of formats) {
      const words = ["generate", ...KEY, ...kind.split(" "), "--count=2", "--format", format];
      const { status, stdout } = spawnSync(join(BUILD, "passdoku"), words);
      if (status) continue; // not every format holds every puzzle
      opened += await assertAgree(ask, stdout, words.join(" "));
      await assertAgree(ask, stdout.subarray(0, stdout.length / 3), `${words.join(" ")}, cut`);
    }
  assert.ok(opened >= 35, String(opened));
});

test("JSON on which JSON.parse and jansson differ", (page) =>
  assertAll(page, {
    read: [
      `{"2": [${FIRST}], "1": [${SECOND}]}`,
      `{"b": "${LINE}", "7": "${OTHER_LINE}", "__proto__": "${LINE}"}`,
      `{"puzzle": [${FIRST.map((n) => `${n}.0`)}], "id": 123456789012345678901234567890}`,
      `{"puzzle": [${FIRST.map((n) => `${n}0E-1`.replace("00", "-0"))}], "id": -9223372036854775808}`,
      `{"pu\\u007azle": "${LINE}", "title": "\\ud83d\\udc36 é \\"\\\\"}`,
      `{"puzzle": [${FIRST}], "boxWidth": 2.0}`,
      `{"grid": "${LINE}", "solution": "${generated(...KEY).solution.join("")}"}`,
      `{"puzzle": "${LINE}"}\n{"puzzle": broken}\n{"puzzle": "${OTHER_LINE}"}`,
      `ipuz(${JSON.stringify({ kind: ["http://ipuz.org/sudoku#1"], puzzle: ROWS })})`,
      JSON.stringify(Object.fromEntries(ROWS.map((row, i) => [`row${i + 1}`, row]))),
      JSON.stringify(ROWS, null, 1),
    ],
    refused: [
      JSON.stringify({
        kind: ["http://ipuz.org/sudoku#1"],
        puzzle: ROWS,
        zones: [
          {
            rule: "+",
            value: 3,
            cells: [
              [1, 1],
              [2, 1],
            ],
          },
        ],
      }),
      JSON.stringify({ puzzle: ROWS, cages: [{ sum: 3, cells: [0, 1] }] }),
      `{"puzzle": [${FIRST}], "boxWidth": 2}`,
      `{"puzzle": "${LINE}",\n"puzzle": "${OTHER_LINE}"}`,
      ...["0", '"é"', "1.5", "null", "81"].map(
        (cell) => `{"puzzle": [${FIRST}], "regions": [[0, ${cell}]]}`,
      ),
      ...[
        "",
        "[1,\n]",
        "01",
        "1.",
        "+1",
        "1e999",
        "nul",
        "'a'",
        '"\\u0000"',
        '"\\ud800"',
        '"\\x"',
        '"\t"',
        '"a\n"',
        "1\n2",
        '{\n"a"\n1}',
        "{1: 2}",
        "[1}",
        "[".repeat(3000) + "]".repeat(3000),
      ].map((value) => `{"puzzle": "${LINE}",\n\n"a": ${value}\n}`),
      `{"puzzle":\n[1,\n2`,
    ],
  }));

test("XML on which saxes and expat might differ", (page) => {
  const game = `<game data="${LINE}"/>`;
  const saved = `version: 1&#10;${FIRST.map((n) => `${n}|-|${n ? 0 : 1}|`).join("")}`;
  const file = (body, start = "") =>
    `<?xml version="1.0" encoding="ISO-8859-1"?>\r\n${start}<opensudoku>\n${body}</opensudoku>`;
  return assertAll(page, {
    read: [
      file(`<!-- <game data="1"/> --><![CDATA[<game/>]]><name>é &amp; 🐶</name>${game}`),
      file(game, '<!DOCTYPE opensudoku SYSTEM "a[1].dtd">'),
      file(game, `<!DOCTYPE opensudoku PUBLIC "-//a" 'b'>`),
      file(`<folder><game note='&lt;' data="${saved}"></game></folder>`),
      file(`${game}<game data=>${game}`),
      `<opensudoku>${game}${game}`,
    ],
    refused: [
      file(game, '<!DOCTYPE opensudoku [\n<!ENTITY a "b">\n]>'),
      file('<game\n\ndata="123"\n/>'),
      file('\n<game note="a\nb" data="123"/>'),
      file(`<game data="${LINE}" data="${LINE}"/>`),
      file(`<game note="&nbsp;" data="${LINE}"/>`),
      file(`<a>\n</b>${game}`),
      file(`${"<a>".repeat(70)}${game}`),
      file(game, "<!DOCTYPE a=b>"),
      file(""),
      "<puzzle>\n<row/></puzzle>",
    ],
  });
});

test("only the command opens a puzzle with constraints, in any format", (page) => {
  const cage = (_, i) => ({ kind: "cage", cells: [2 * i, 2 * i + 1], sum: 5 });
  const killer = JSON.stringify({ size: 4, constraints: Array.from({ length: 8 }, cage) });
  const formats = ["grid", "json", "solo", "fpuzzles", "sudokupad"];
  const written = formats.map((format) => command(["convert", "--format", format], killer));
  return assertAll(page, { refused: [killer, ...written, `${ROWS.join("\n")}\nantiknight\n`] });
});

test("a puzzle is not opened without a constraint that stands apart from it", async (page) => {
  const ask = await library(page);
  const text = Buffer.from(`${ROWS.join("\n")}\n\nantiknight\n`);
  const { refusal } = await ask("read", hex(text.toString("hex")), {});
  assert.match(refusal, /line 11: this constraint is not used/);
});

test("files of 10,000 puzzles", (page) => {
  const lines = `${LINE}\n`.repeat(10_000);
  const json = command(["convert", "--format=json"], lines);
  const named = Array.from({ length: 10_000 }, (_, i) => `"${10_000 - i}": "${LINE}"`);
  const xml = command(["convert", "--format=opensudoku"], lines);
  return assertAll(page, { read: [lines, json, `[${json.match(/.+/g)}]`, `{${named}}`, xml] });
});

if (existsSync(SAMPLES))
  test("files that other programs wrote", async (page) => {
    const ask = await library(page);
    for (const name of readdirSync(SAMPLES))
      await assertAgree(ask, readFileSync(join(SAMPLES, name)), name);
  });
