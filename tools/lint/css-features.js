// Which parts of a piece of CSS the oldest browsers would not understand.

import { lacking, tables } from "./baseline.js";

const { properties, selectors, types, "at-rules": atRules } = tables.css;

/** Phones lack cursors and need none. Alignment is old in grids, which another rule checks. */
const ANY_KEYWORD = /^(cursor|align-|justify-)/;
const NEW_UNITS = /\d([dls]v(?:[hwbi]|min|max)|v[bi]|cq\w+|r?lh|cap|ic)\b/g;
const LENGTH = String.raw`-?[\d.]+[a-z%]*`;
const TWO_POSITIONS = new RegExp(String.raw`gradient\(.*[\w)] ${LENGTH} ${LENGTH}\s*[,)]`, "s");

/** The tables file functions such as conic-gradient() under their type, at any depth. */
const FUNCTIONS = new Map();
(function collect(features) {
  for (const [name, feature] of Object.entries(features)) {
    if (feature.__compat?.description?.includes(`${name}()`)) FUNCTIONS.set(name, feature);
    if (name !== "__compat") collect(feature);
  }
})(types);

const found = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);

export function newInValue(property, value) {
  const code = value.replace(/"[^"]*"|url\([^)]*\)|--[\w-]+/g, "");
  const keywords = code.replace(/\(.*\)/gs, "").split(/[\s,]+/);
  return [
    ...found(code, /([\w-]+)\(/g)
      .filter((name) => lacking(FUNCTIONS.get(name)))
      .map((name) => `${name}()`),
    ...found(code, NEW_UNITS),
    ...keywords.filter(
      (word) => !ANY_KEYWORD.test(property) && lacking(properties[property]?.[word]),
    ),
    ...(TWO_POSITIONS.test(code.replace(/\bat [^,]*|\((circle|ellipse)[^,]*/g, "("))
      ? ["A colour stop with two positions"]
      : []),
  ];
}

export const isNewProperty = (property, prefixes) => lacking(properties[property], prefixes);

export function newInSelector(selector) {
  return [
    ...found(selector, /:([a-z][\w-]*)/g)
      .filter((name) => lacking(selectors[name]))
      .map((name) => `:${name}`),
    ...(/:not\([^)]*[\s,>+~]/.test(selector) ? [":not() of more than one simple selector"] : []),
  ];
}

export function newInAtRule(name, params) {
  if (name !== "media") return lacking(atRules[name]) ? [`@${name}`] : [];
  return [
    ...found(params, /\(([\w-]+)/g).filter((feature) => lacking(atRules.media[feature])),
    ...(/[<>=]/.test(params) ? ["A range in a media query"] : []),
  ];
}
