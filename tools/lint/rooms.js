// Who may use whose files: a page its own and the shared ones, and the shared ones no page's.

import { readFileSync, readdirSync } from "node:fs";
import { posix } from "node:path";

const FOR_ALL = ["common", "vendor"];
/** Shared by the pages, but built on `common`, which may not use it in turn. */
const FOR_PAGES = ["recap"];

/** Imports of scripts, types and styles, wherever they stand: JSDoc has them in comments. */
const RELATIVE = /(?:\bfrom|\bimport\(?|\burl\()\s*["']([^"'\n]+)["']/g;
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

/** Every trespass in the project, as a line to print. Run from its top. */
export function allTrespasses() {
  return ["static", "templates"]
    .flatMap((top) => readdirSync(top, { recursive: true }).map((name) => `${top}/${name}`))
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => /\.(js|ts|css|html)$/.test(file) && !file.startsWith("static/vendor/"))
    .flatMap((file) =>
      trespasses(file, readFileSync(file, "utf8")).map((path) => `${file} may not use ${path}`),
    );
}
