// node bundle.js PACKAGES OUT writes each page's bundle into OUT, laid out as static/ is.
// PACKAGES is the folder whose node_modules has Rollup and esbuild. Run from the project's top.

import { mkdir, readFile, readdir, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";

const [packages, out] = process.argv.slice(2);
const require = createRequire(path.resolve(packages, "package.json"));
const { rollup } = require("rollup");
const esbuild = require("esbuild");

const STATIC = path.resolve("static");
const BASELINE = { target: ["chrome68", "safari15"], charset: "utf8", logLevel: "error" };

/**
 * Each quoted path with that ending, in order.
 * @param {string} text
 * @param {"js" | "css"} ending
 */
function pathsIn(text, ending) {
  const quoted = new RegExp(`(?<="|}})\\w+/[\\w/-]+\\.${ending}(?=")`, "g");
  return text.match(quoted) ?? [];
}

/**
 * @param {string} name
 * @param {string | Uint8Array} contents
 */
async function save(name, contents) {
  const file = path.join(out, name);
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, contents);
}

/**
 * A plugin that has each import() wait for its files to be in the cache, by `intoCache` of lazy.js.
 * On a dead link an import() would hang, or fail for the life of the page.
 */
const cachedFirst = {
  name: "cached-first",
  renderDynamicImport({ targetChunk, getTargetChunkImports }) {
    const needed = getTargetChunkImports().filter(({ chunk }) => !chunk.isEntry);
    const files = [targetChunk, ...needed].map(({ fileName }) => fileName);
    return { left: `document.intoCache(${JSON.stringify(files)}).then(() => import(`, right: "))" };
  },
};

/**
 * One file for all that a page needs at once, and one for each part that it fetches later.
 * esbuild's own splitting would cut the first into a piece for each part that shares some of it.
 * @param {string} script
 * @returns {Promise<string[]>} The stylesheets that those later parts ask for.
 */
async function bundleScript(script) {
  const build = await rollup({ input: path.join(STATIC, script), preserveEntrySignatures: false });
  const { output } = await build.generate({
    entryFileNames: script,
    chunkFileNames: `${path.posix.dirname(script)}/later/[name].js`,
    plugins: [cachedFirst],
  });
  const styles = [];
  for (const chunk of output) {
    const { code } = await esbuild.transform(chunk.code, { ...BASELINE, minify: true });
    await save(chunk.fileName, code);
    styles.push(...pathsIn(code, "css"));
  }
  return styles;
}

/**
 * Only white space goes: a rule that looks redundant may be an old TV's fallback.
 * @param {string} name
 * @param {string[]} styles
 */
async function bundleStyles(name, styles) {
  const { outputFiles } = await esbuild.build({
    ...BASELINE,
    stdin: {
      contents: styles.map((style) => `@import "./${style}";`).join("\n"),
      loader: "css",
      resolveDir: STATIC,
    },
    bundle: true,
    minifyWhitespace: true,
    write: false,
    plugins: [filesSeenFrom(path.dirname(path.join(STATIC, name)))],
  });
  await save(name, outputFiles[0].contents);
}

/**
 * A plugin that leaves fonts and pictures where they are, and mends the way to them.
 * @param {string} folder
 */
function filesSeenFrom(folder) {
  const resolve = (found) => {
    if (found.kind !== "url-token") return null;
    const way = path.relative(folder, path.resolve(found.resolveDir, found.path));
    return { path: way.replaceAll(path.sep, "/"), external: true };
  };
  return { name: "files", setup: (build) => build.onResolve({ filter: /^[^:#]+$/ }, resolve) };
}

const template = (name) => readFile(path.join("templates", name), "utf8");
const sharedStyles = pathsIn(await template("shell.html"), "css");
for (const name of await readdir("templates")) {
  const page = await template(name);
  const [script] = pathsIn(page, "js");
  if (!script) continue;
  const laterStyles = await bundleScript(script);
  await bundleStyles(`${script}.css`, [...sharedStyles, ...pathsIn(page, "css")]);
  for (const style of laterStyles) await bundleStyles(style, [style]);
}
