// Stands in for the little of a browser that the phone's words need, and loads them in English.

import { readFile } from "node:fs/promises";
import { basename } from "node:path";

globalThis.fetch = async (url) => {
  const names = basename(url, ".json").split("+");
  const files = await Promise.all(names.map((name) => readFile(new URL(`${name}.json`, url))));
  return Response.json(Object.assign({}, ...files.map((file) => JSON.parse(file))));
};

const { loadText, t } = await import("../../../static/common/text/i18n");
await loadText(["phone", "show"]);

/** @param {[string, object?]} line */
export const said = (line) => t(...line);
