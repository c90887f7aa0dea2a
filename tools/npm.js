// node npm.js WASM VERSION WASI_LICENCE FOLDER
// Writes the JavaScript package, all but its types
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { argv } from "node:process";
import { buildSync } from "esbuild";

const [wasm = "", version = "", wasiLicence = "", folder = ""] = argv.slice(2);
const SOURCE = "bindings/javascript";

/** @type {(path: string) => string} */
const textOf = (path) => readFileSync(path, "utf8");

/** @type {(name: string) => string} */
function licenceOf(name) {
  if (name !== "saxes") return textOf(`node_modules/${name}/LICENSE`);
  // Its package lacks the file, which has these two notices and the same ISC terms as ours.
  const terms = textOf("LICENSE").replace(/^.*?(?=Permission)/s, "");
  return `Copyright (c) Contributors\nCopyright (c) Isaac Z. Schlueter and Contributors\n\n${terms}`;
}

rmSync(folder, { recursive: true, force: true });
const { metafile } = buildSync({
  entryPoints: { index: `${SOURCE}/src/index.ts`, node: `${SOURCE}/platform/node.ts` },
  outdir: folder,
  chunkNames: "library", // what the two share
  external: ["node:crypto"],
  alias: { "passdoku.wasm": resolve(wasm) },
  loader: { ".wasm": "binary" },
  // libsodium never gets as far as using this, but a user's bundler would warn of it.
  define: { "import.meta.url": '""' },
  target: "es2022",
  format: "esm",
  bundle: true,
  splitting: true,
  keepNames: true, // or a log would call a Key "_Key"
  metafile: true,
  legalComments: "none",
});

const bundled = Object.keys(metafile.inputs).flatMap(
  (path) => /(?<=node_modules\/)(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
);
const notices = [...new Set(bundled)].sort().map((name) => `${name}\n\n${licenceOf(name)}`);
notices.push(`wasi-libc\n\n${textOf(wasiLicence)}`);
writeFileSync(`${folder}/NOTICES`, notices.join("\n\n"));
copyFileSync("LICENSE", `${folder}/LICENSE`);
copyFileSync(`${SOURCE}/README.md`, `${folder}/README.md`);

const { name, ...rest } = JSON.parse(textOf(`${SOURCE}/package.json`));
writeFileSync(`${folder}/package.json`, `${JSON.stringify({ name, version, ...rest }, null, 2)}\n`);
