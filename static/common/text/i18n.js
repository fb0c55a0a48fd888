// The message catalogues: which language this device speaks, and text in it.

import { fetchPatiently } from "../link/fetching.js";
import { assets } from "../link/page.js";
import { recall, remember } from "../ui/settings.js";
import { useLayoutEffect, useState } from "../ui/preact.js";
import { bestLanguage } from "./languages.js";

/** @typedef {Record<string, string | Record<string, string>>} Catalogue */
/** @typedef {Record<string, unknown>} Values */

/** @type {Catalogue} */
let catalogue = {};
/** @type {string[]} */
let bundles = [];
let current = "en";
/** The language last asked for, whose text may still be on its way. */
let wanted = current;
let plurals = new Intl.PluralRules(current);
/** @type {Set<(language: string) => void>} */
const listeners = new Set();

export const language = () => current;

/**
 * Load a page's text, before its first render.
 * @param {string[]} names Files in static/locales/LANGUAGE, besides those that every page loads.
 */
export function loadText(names) {
  bundles = ["common", "refusals", ...names];
  return load(bestLanguage([recall("language") || "", ...navigator.languages]));
}

/**
 * Load more text, for a part of the page that is fetched later.
 * @param {string[]} names
 */
export async function addText(names) {
  bundles = Array.from(new Set([...bundles, ...names]));
  const code = current;
  const more = names.length ? await fetchCatalogues(code, names) : {};
  if (code === current) Object.assign(catalogue, more);
  else await addText(names);
}

/** @param {string} code */
export function chooseLanguage(code) {
  remember("language", code);
  return load(code);
}

/** Call this in a page's root, so that it redraws when the language changes. */
export function useLanguage() {
  const [code, setCode] = useState(current);
  useLayoutEffect(() => {
    listeners.add(setCode);
    return () => listeners.delete(setCode);
  }, []);
  return code;
}

/** @param {string} key */
export const hasText = (key) => key in catalogue;

/**
 * The text for `key`, with each {name} filled in. `values.count` chooses among plural forms.
 * @param {string} key
 * @param {Values} [values]
 */
export const t = (key, values) => rich(key, values).join("");

/**
 * As `t`, but a list of children, so that a value can be an element.
 * @param {string} key
 * @param {Values} [values]
 */
export function rich(key, values = {}) {
  const entry = catalogue[key];
  if (entry === undefined) throw new Error(`The ${current} catalogue lacks ${key}`);
  const text = typeof entry === "string" ? entry : formFor(Number(values.count), entry);
  return text.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? values[part] : part));
}

/**
 * A form such as "=2" is for that very count: Polish and Portuguese have a feminine "two".
 * @type {(count: number, forms: Record<string, string>) => string}
 */
const formFor = (count, forms) => forms[`=${count}`] || forms[plurals.select(count)] || forms.other;

/**
 * The server joins them into one.
 * @type {(code: string, names: string[]) => Promise<Catalogue>}
 */
const fetchCatalogues = (code, names) =>
  fetchPatiently(`${assets}locales/${code}/${names.join("+")}.json`).then((response) =>
    response.json(),
  );

/**
 * @param {string} code
 * @returns {Promise<void>}
 */
async function load(code) {
  const names = bundles;
  wanted = code;
  const fetched = await fetchCatalogues(code, names);
  if (code !== wanted) return undefined;
  // More text was asked for meanwhile, and the page must not be left without it.
  if (names !== bundles) return load(code);
  catalogue = fetched;
  current = code;
  plurals = new Intl.PluralRules(code);
  document.documentElement.lang = code;
  listeners.forEach((listener) => listener(code));
}
