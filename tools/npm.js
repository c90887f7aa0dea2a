// node npm.js WASM VERSION FOLDER
// Writes the JavaScript package, all but its types
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { argv } from "node:process";
import { buildSync } from "esbuild";

const [wasm = "", version = "", folder = ""] = argv.slice(2);
const SOURCE = "bindings/javascript";

buildSync({
  entryPoints: [`${SOURCE}/src/index.ts`],
  outfile: `${folder}/index.js`,
  alias: { "passdoku.wasm": resolve(wasm) },
  loader: { ".wasm": "binary" },
  define: { "import.meta.url": '""' }, // libsodium asks, but has nothing to load
  target: "es2022",
  format: "esm",
  bundle: true,
});

const { name, ...rest } = JSON.parse(readFileSync(`${SOURCE}/package.json`, "utf8"));
writeFileSync(`${folder}/package.json`, `${JSON.stringify({ name, version, ...rest }, null, 2)}\n`);
