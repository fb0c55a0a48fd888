// The message catalogues: which language this device speaks, and text in it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { fetchPatiently } from "../connection/requests";
import { assets } from "../page";
import { recall, remember } from "../ui/storage";
import { bestLanguage } from "./languages";

/** Every catalogue, by its file's name. English has the keys, and a test holds the others to it. */
interface English {
  archive: typeof import("../../locales/en/archive.json");
  commentary: typeof import("../../locales/en/commentary.json");
  common: typeof import("../../locales/en/common.json");
  phone: typeof import("../../locales/en/phone.json");
  refusals: typeof import("../../locales/en/refusals.json");
  setup: typeof import("../../locales/en/setup.json");
  show: typeof import("../../locales/en/show.json");
  tv: typeof import("../../locales/en/tv.json");
}

export type CatalogueName = keyof English;
export type Key = { [Name in CatalogueName]: keyof English[Name] }[CatalogueName];
/** What follows `Start` and a dot in some key. */
export type Suffix<Start extends string, Each = Key> = Each extends `${Start}.${infer Rest}`
  ? Rest
  : never;
/** What comes before a dot and `End` in some key. */
export type Prefix<End extends string, Each = Key> = Each extends `${infer Start}.${End}`
  ? Start
  : never;
type Family<Each = Key> = Each extends `${infer Start}.${infer Rest}`
  ? Start | `${Start}.${Family<Rest>}`
  : never;
export type Values = Record<string, ComponentChildren>;
/** A key with its values, not yet put into words. */
export type Phrase = [key: Key, values?: Values];
type Catalogue = Record<string, string | Record<string, string>>;

let catalogue: Catalogue = {};
let loaded: CatalogueName[] = [];
let current = "en";
/** The language last asked for, whose text may still be on its way. */
let wanted = current;
let plurals = new Intl.PluralRules(current);
const listeners = new Set<(language: string) => void>();

export const language = () => current;

/**
 * Load a page's text, before its first render.
 * @param names Files in static/locales/LANGUAGE, besides those that every page loads.
 */
export function loadText(names: CatalogueName[]) {
  loaded = ["common", "refusals", ...names];
  return load(bestLanguage([recall("language") || "", ...navigator.languages]));
}

/** Load more text, for a part of the page that is fetched later. */
export async function addText(names: CatalogueName[]) {
  loaded = Array.from(new Set([...loaded, ...names]));
  const code = current;
  const more = await fetchCatalogues(code, names);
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

export const hasText = (key: string): key is Key => key in catalogue;

/** A key whose end is data that has no exact type, such as a card's rank. Its start is checked. */
export const keyIn = (family: Family, end: string | number) => `${family}.${end}` as Key;

/** The text for `key`, with each {name} filled in. `values.count` chooses among plural forms. */
export const t = (key: Key, values?: Values) => rich(key, values).join("");

/** As `t`, but a list of children, so that a value can be an element. */
export function rich(key: Key, values: Values = {}) {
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
  fetchPatiently(`${assets}locales/${code}/${names.join("+")}.json`).then(
    (response) => response.json() as Promise<Catalogue>,
  );

async function load(code: string): Promise<void> {
  const names = loaded;
  wanted = code;
  const fetched = await fetchCatalogues(code, names);
  if (code !== wanted) return undefined;
  // More text was asked for meanwhile, and the page must not be left without it.
  if (names !== loaded) return load(code);
  catalogue = fetched;
  current = code;
  plurals = new Intl.PluralRules(code);
  document.documentElement.lang = code;
  listeners.forEach((listener) => listener(code));
}
