// node npm.js WASM VERSION WASI_LICENCE FOLDER
// Writes the JavaScript package: its code with all that it needs inside, its types and its licences
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { argv } from "node:process";
import { buildSync } from "esbuild";
import ts from "typescript";

const [wasm = "", version = "", wasiLicence = "", folder = ""] = argv.slice(2);
const SOURCE = "bindings/javascript";

/** @type {(path: string) => string} */
const textOf = (path) => readFileSync(path, "utf8");

/** Returns the names of the npm packages that went into it. */
function writeCode() {
  const { metafile } = buildSync({
    entryPoints: { index: `${SOURCE}/src/index.ts`, node: `${SOURCE}/platform/node.ts` },
    outdir: folder,
    chunkNames: "library", // what the two share
    external: ["node:crypto"],
    loader: { ".wasm": "binary" },
    // libsodium names "crypto" and its own URL. It uses neither here, but a user's bundler would warn.
    alias: { "passdoku.wasm": resolve(wasm), crypto: "data:text/javascript," },
    define: { "import.meta.url": '""' },
    target: "es2022",
    format: "esm",
    bundle: true,
    splitting: true,
    keepNames: true, // or a log would call a Key "_Key"
    metafile: true,
    legalComments: "none", // they are in NOTICES
  });
  const names = Object.keys(metafile.inputs).flatMap(
    (path) => /(?<=node_modules\/)(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  );
  return [...new Set(names)].sort();
}

/** Only those of src/ are public. */
function writeTypes() {
  const { config } = ts.readConfigFile("tsconfig.json", textOf);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ".");
  const program = ts.createProgram([`${SOURCE}/src/index.ts`], {
    ...options,
    types: [],
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
  });
  mkdirSync(`${folder}/types`);
  const { diagnostics } = program.emit(undefined, (path, text) => {
    if (path.includes(`${SOURCE}/src/`)) writeFileSync(`${folder}/types/${basename(path)}`, text);
  });
  if (diagnostics.length)
    throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
}

/** @type {(name: string) => string} */
function licenceOf(name) {
  if (name !== "saxes") return textOf(`node_modules/${name}/LICENSE`);
  // Its package lacks the file, which has these two notices and the same ISC terms as ours.
  const terms = textOf("LICENSE").replace(/^.*?(?=Permission)/s, "");
  return `Copyright (c) Contributors\nCopyright (c) Isaac Z. Schlueter and Contributors\n\n${terms}`;
}

/** @type {(bundled: string[]) => void} */
function writeTexts(bundled) {
  const notices = bundled.map((name) => `${name}\n\n${licenceOf(name)}\n\n`).join("");
  writeFileSync(`${folder}/NOTICES`, `${notices}wasi-libc\n\n${textOf(wasiLicence)}`);
  copyFileSync("LICENSE", `${folder}/LICENSE`);
  copyFileSync(`${SOURCE}/README.md`, `${folder}/README.md`);
  const { name, ...rest } = JSON.parse(textOf(`${SOURCE}/package.json`));
  const manifest = JSON.stringify({ name, version, ...rest }, null, 2);
  writeFileSync(`${folder}/package.json`, `${manifest}\n`);
}

rmSync(folder, { recursive: true, force: true });
writeTexts(writeCode());
writeTypes();
