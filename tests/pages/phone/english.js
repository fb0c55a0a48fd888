// Stands in for the little of a browser that the phone's words need, and loads them in English.

import { readFile } from "node:fs/promises";

const assets = new URL("../../../static/", import.meta.url).href;

globalThis.document = { body: { dataset: { assets } }, documentElement: {}, getElementById() {} };
globalThis.fetch = async (url) => new Response(await readFile(new URL(url)));
Object.defineProperty(globalThis, "navigator", { value: { languages: ["en"] } });

const { loadText, t } = await import("../../../static/common/text/i18n.js");
await loadText(["phone"]);

/** @param {[string, object?]} line */
export const said = (line) => t(...line);
