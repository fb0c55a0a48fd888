// How the pages' folders are kept: none is crowded, no imports go round in a circle, a page uses
// only its own files and the shared ones, and the shared ones use no page's.

import { readFileSync, readdirSync } from "node:fs";
import { posix } from "node:path";

import { rollup } from "rollup";

/** Aim for fifteen. With more than this, a newcomer can no longer take a folder in at a glance. */
const MOST_FILES = 18;

const FOR_ALL = ["common", "vendor"];
/** Shared by the pages, but built on `common`, which may not use it in turn. */
const FOR_PAGES = ["recap"];

/** Imports of scripts, types and styles, wherever they stand: JSDoc has them in comments. */
const RELATIVE = /(?:\bfrom|\bimport\(?|\burl\()\s*["']([^"'\n]+)["']/g;
/** An `import()` on a line that is not part of a comment. */
const LATER = /^(?!\s*\/?\*).*?\bimport\(("[^"]+")\)/gm;
/** In a template, and in the `styles` of a lazy component, a path starts from static/. */
const FROM_THE_TOP = /(?<!(?:\bfrom|\bimport\(?|\burl\()\s*)"(\w+\/[\w./-]+\.(?:css|js))"/g;

/**
 * The paths under static/ that a file names and may not use.
 * @param {string} file From the top of the project, with forward slashes.
 * @param {string} text
 */
export function trespasses(file, text) {
  const named = (pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);
  const isTemplate = file.startsWith("templates/");
  const home = isTemplate ? posix.basename(file, ".html") : file.split("/")[1];
  const folder = posix.relative("static", posix.dirname(file));
  const relative = isTemplate ? [] : named(RELATIVE).map((path) => posix.join(folder, path));
  const allowed = home === "common" ? FOR_ALL : [home, ...FOR_ALL, ...FOR_PAGES];
  return [...relative, ...named(FROM_THE_TOP)].filter(
    (path) => !allowed.includes(path.split("/")[0]),
  );
}

/**
 * Each folder that holds too many of these files.
 * @param {string[]} files
 */
export function crowded(files) {
  const folders = files.map((file) => posix.dirname(file));
  const countIn = (folder) => folders.filter((each) => each === folder).length;
  return [...new Set(folders)].filter((folder) => countIn(folder) > MOST_FILES);
}

/**
 * Each ring of scripts that import one another. An `import()` counts, and a type does not.
 * @param {string[]} scripts
 */
export async function circles(scripts) {
  const found = [];
  const build = await rollup({
    input: scripts,
    external: /\/vendor\//,
    plugins: [{ name: "at-once", transform: withImportsAtOnce }],
    onwarn: ({ code, message }) => code === "CIRCULAR_DEPENDENCY" && found.push(message),
  });
  await build.close();
  return found;
}

/** @param {string} code Rollup sees no circle through an `import()`, so each gets a plain twin. */
const withImportsAtOnce = (code) =>
  [code, ...Array.from(code.matchAll(LATER), ([, path]) => `import ${path};`)].join("\n");

/** The pages' own scripts, types, styles and templates. Run from the top of the project. */
export const pageFiles = () =>
  ["static", "templates"]
    .flatMap((top) => readdirSync(top, { recursive: true }).map((name) => `${top}/${name}`))
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => /\.(js|ts|css|html)$/.test(file) && !file.startsWith("static/vendor/"));

/** Every trespass in the project, as a line to print. */
export const allTrespasses = () =>
  pageFiles().flatMap((file) =>
    trespasses(file, readFileSync(file, "utf8")).map((path) => `${file} may not use ${path}`),
  );
