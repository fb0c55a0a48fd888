// The message catalogues: which language this device speaks, and text in it.

import { fetchPatiently } from "../connection/requests";
import { assets } from "../page";
import { recall, remember } from "../ui/storage";
import { useLayoutEffect, useState } from "preact/hooks";
import { bestLanguage } from "./languages";

export type Catalogue = Record<string, string | Record<string, string>>;
export type Values = Record<string, unknown>;

let catalogue: Catalogue = {};
let bundles: string[] = [];
let current = "en";
/** The language last asked for, whose text may still be on its way. */
let wanted = current;
let plurals = new Intl.PluralRules(current);
const listeners: Set<(language: string) => void> = new Set();

export const language = () => current;

/**
 * Load a page's text, before its first render.
 * @param names Files in static/locales/LANGUAGE, besides those that every page loads.
 */
export function loadText(names: string[]) {
  bundles = ["common", "refusals", ...names];
  return load(bestLanguage([recall("language") || "", ...navigator.languages]));
}

/** Load more text, for a part of the page that is fetched later. */
export async function addText(names: string[]) {
  bundles = Array.from(new Set([...bundles, ...names]));
  const code = current;
  const more = names.length ? await fetchCatalogues(code, names) : {};
  if (code === current) Object.assign(catalogue, more);
  else await addText(names);
}

export function chooseLanguage(code: string) {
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

export const hasText = (key: string) => key in catalogue;

/** The text for `key`, with each {name} filled in. `values.count` chooses among plural forms. */
export const t = (key: string, values?: Values) => rich(key, values).join("");

/** As `t`, but a list of children, so that a value can be an element. */
export function rich(key: string, values: Values = {}) {
  const entry = catalogue[key];
  if (entry === undefined) throw new Error(`The ${current} catalogue lacks ${key}`);
  const text = typeof entry === "string" ? entry : formFor(Number(values.count), entry);
  return text.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? values[part] : part));
}

/** A form such as "=2" is for that very count: Polish and Portuguese have a feminine "two". */
const formFor = (count: number, forms: Record<string, string>): string =>
  forms[`=${count}`] || forms[plurals.select(count)] || forms.other;

/** The server joins them into one. */
const fetchCatalogues = (code: string, names: string[]): Promise<Catalogue> =>
  fetchPatiently(`${assets}locales/${code}/${names.join("+")}.json`).then((response) =>
    response.json(),
  );

async function load(code: string): Promise<void> {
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
