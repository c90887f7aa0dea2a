// node page.js PACKAGE VERSION OUTPUT
// Puts the library, the scripts and the style into one file
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { argv } from "node:process";
import { buildSync } from "esbuild";

const [folder = "", version = "", output = ""] = argv.slice(2);

/** @type {(entry: string) => string} */
function bundled(entry) {
  const { outputFiles } = buildSync({
    entryPoints: [`src/web/${entry}`],
    alias: { passdoku: resolve(folder, "index.js") },
    target: "es2023",
    bundle: true,
    minify: true,
    write: false,
  });
  const text = outputFiles[0]?.text ?? "";
  if (/<!--|<\/(script|style)/i.test(text)) throw new Error(`${entry} would end its element`);
  return text;
}

/** @type {(text: string) => string} */
function hashed(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

const [style, page, worker] = [
  bundled("page/style/main.css"),
  bundled("page/main.ts"),
  bundled("worker/main.ts"),
];

/** @type {(path: string) => string} */
const textOf = (path) => readFileSync(path, "utf8");
const licences = `passdoku\n\n${textOf(`${folder}/LICENSE`)}\n\n${textOf(`${folder}/NOTICES`)}`;

/** @type {Record<string, string>} */
const parts = {
  // The browser itself then refuses any request, and any script but ours.
  policy:
    `default-src 'none'; script-src ${hashed(page)} 'wasm-unsafe-eval'; worker-src blob:; ` +
    `style-src ${hashed(style)}; img-src data:; form-action 'none'; base-uri 'none'`,
  style: `<style>${style}</style>`,
  scripts: `<script id="worker" type="text/plain">${worker}</script><script>${page}</script>`,
  version,
  licences: licences.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
};

const template = textOf("src/web/page/index.html");
writeFileSync(
  output,
  template.replace(/(?:<!-- )?\{\{(\w+)\}\}(?: -->)?/g, (_, name) => parts[String(name)] ?? ""),
);
