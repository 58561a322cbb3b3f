// `assemble.js MODULE FONTS SITE` lays the site out from wasm-bindgen's folder and that of the fonts.
//
// All that changes with a version lies in a folder named after its contents, so that no cache can
// ever mix two versions.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const web = fileURLToPath(new URL("..", import.meta.url));
const assets = join(web, "..", "assets");
const INSIDE_THE_MODULE = ["Fredoka-SemiBold", "Nunito-ExtraBold"];
const OUR_OTHERS = [
  "Baloo2-Bold",
  "BalooDa2-Bold",
  "BalooBhaijaan2-Bold",
  "NotoSansSC-Bold",
  "MPLUSRounded1c-Bold",
];
const [module, fonts, site] = process.argv.slice(2);

/** @param {(Buffer | string)[]} contents */
function fingerprint(contents) {
  const hash = createHash("sha256");
  for (const part of contents) hash.update(part);
  return hash.digest("hex").slice(0, 12);
}

/**
 * How many characters a font lacks, then has, then lacks, and so on. Such small numbers compress well.
 * @param {string} path
 */
function runsOf(path) {
  const ranges = execFileSync("fc-query", ["--format=%{charset}", "--index=0", path], { encoding: "utf8" });
  const edges = ranges.split(" ").flatMap((range) => {
    const [first, last = first] = range.split("-").map((code) => Number.parseInt(code, 16));
    return [first, last + 1];
  });
  return edges.map((edge, at) => edge - (edges[at - 1] ?? 0));
}

function layOutFonts() {
  mkdirSync(join(site, "fonts"), { recursive: true });
  const ours = [...INSIDE_THE_MODULE, ...OUR_OTHERS].map((name) => join(assets, "fonts", `${name}.ttf`));
  const borrowed = readdirSync(fonts)
    .filter((it) => /\.[ot]tf$/.test(it))
    .sort()
    .map((it) => join(fonts, it));
  return [...ours, ...borrowed].map((path) => {
    const [name, ending] = basename(path).split(".");
    const file = INSIDE_THE_MODULE.includes(name)
      ? null
      : `${name}-${fingerprint([readFileSync(path)])}.${ending}`;
    if (file) copyFileSync(path, join(site, "fonts", file));
    return { name, file, isOurs: ours.includes(path), runs: runsOf(path) };
  });
}

function pageMessages() {
  const messagesIn = (/** @type {string} */ file) => {
    const lines = readFileSync(join(assets, "text", file), "utf8").matchAll(
      /^(page-\S+|language-direction) = (.*)$/gm,
    );
    return Object.fromEntries([...lines].map(([, id, words]) => [id, words]));
  };
  const files = readdirSync(join(assets, "text")).filter((it) => it.endsWith(".ftl"));
  return Object.fromEntries(files.map((file) => [basename(file, ".ftl"), messagesIn(file)]));
}

/** The files of this version, by name. Each script is one file, since each request slows the start. */
function versionedFiles() {
  const wasm = readFileSync(join(module, "game_bg.wasm"));
  const build = { moduleBytes: wasm.length, messages: pageMessages(), typefaces: layOutFonts() };
  const exports = Object.entries(build).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`,
  );
  writeFileSync(join(module, "build.js"), exports.join(""));
  for (const script of readdirSync(web).filter((it) => it.endsWith(".js"))) {
    copyFileSync(join(web, script), join(module, script));
  }
  const entryPoints = ["page.js", "worker.js"].map((it) => join(module, it));
  const { outputFiles } = buildSync({
    entryPoints,
    bundle: true,
    minify: true,
    format: "esm",
    outdir: site,
    write: false,
  });
  const files = new Map(outputFiles.map(({ path, contents }) => [basename(path), Buffer.from(contents)]));
  const font = "Fredoka-SemiBold.ttf";
  return files.set("game_bg.wasm", wasm).set(font, readFileSync(join(assets, "fonts", font)));
}

const read = (/** @type {string} */ name) => readFileSync(join(web, name), "utf8");
const files = versionedFiles();
const icons = readdirSync(join(site, "icons")).map((it) => `icons/${it}`);
const version = `game-${fingerprint([...files.values(), ...icons.map((it) => readFileSync(join(site, it))), ...["index.html", "style.css", "manifest.json"].map(read)])}`;

mkdirSync(join(site, version));
for (const [name, contents] of files) writeFileSync(join(site, version, name), contents);

const page = read("index.html")
  .replace("<!-- STYLE -->", () => `<style>${read("style.css").replace("VERSION", version)}</style>`)
  .replace("<!-- SCRIPT -->", () => `<script type="module" src="${version}/page.js"></script>`);
writeFileSync(join(site, "index.html"), page);
writeFileSync(join(site, "manifest.json"), read("manifest.json"));

const offline = ["./", "manifest.json", ...icons, ...[...files.keys()].map((it) => `${version}/${it}`)];
const heading = `const VERSION = ${JSON.stringify(version)};\nconst FILES = ${JSON.stringify(offline)};\n`;
writeFileSync(join(site, "service-worker.js"), heading + read("service-worker.js"));
