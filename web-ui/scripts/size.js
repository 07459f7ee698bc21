// A first load is the page, its styles and fonts, its entry script, and the scripts of one view.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { gzipSync } from "node:zlib";

const LIMIT = 200_000;

const page = new URL("../../glassbox/api/page/", import.meta.url);
const manifest = JSON.parse(readFileSync(new URL("manifest.json", page), "utf8"));
rmSync(new URL("manifest.json", page));

const scriptsOf = (name) => [manifest[name].file, ...(manifest[name].imports ?? []).flatMap(scriptsOf)];
const weigh = (files) =>
  [...new Set(files)].reduce((sum, name) => sum + gzipSync(readFileSync(new URL(name, page))).length, 0);
/** The scripts at each address. A view that is loaded by another view needs that one's too. */
const loads = (name, above = []) => {
  const own = [...above, ...scriptsOf(name)];
  return [{ name, own }, ...(manifest[name].dynamicImports ?? []).flatMap((inner) => loads(inner, own))];
};

const assets = readdirSync(new URL("assets", page)).map((name) => `assets/${name}`);
const shared = ["index.html", ...assets.filter((name) => !/\.(js|txt)$/.test(name))];
const [heaviest] = loads("index.html", shared)
  .map(({ name, own }) => ({ name, bytes: weigh(own) }))
  .sort((a, b) => b.bytes - a.bytes);

const kb = (bytes) => `${Math.ceil(bytes / 1000)} KB`;
console.log(
  `First load: at most ${kb(heaviest.bytes)} gzipped, for ${heaviest.name}. The limit is ${kb(LIMIT)}.`,
);
if (heaviest.bytes > LIMIT) process.exitCode = 1;
