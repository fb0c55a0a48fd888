// The oldest browsers that the pages run on, and MDN's tables of what they lack.

import { createRequire } from "node:module";

export const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Televisions of 2020, and phones that stopped at iOS 15. */
const OLDEST = { chrome: 68, safari_ios: 15 };

export const BROWSERSLIST = [`chrome ${OLDEST.chrome}`, `ios_saf ${OLDEST.safari_ios}`];
export const TOO_NEW = `is too new for Chromium ${OLDEST.chrome} or iOS ${OLDEST.safari_ios}`;

/**
 * Whether one of the oldest browsers lacks a feature in the tables.
 * @param {object | undefined} feature
 * @param {string[]} prefixes The vendor prefixes that it is also written with.
 */
export function lacking(feature, prefixes = []) {
  if (!feature?.__compat) return false;
  return Object.entries(OLDEST).some(([browser, oldest]) => {
    const works = ({ version_added, prefix, alternative_name, flags }) =>
      parseFloat(String(version_added).replace("≤", "")) <= oldest &&
      !flags &&
      !alternative_name &&
      (!prefix || prefixes.includes(prefix));
    return ![feature.__compat.support[browser]].flat().some(works);
  });
}
