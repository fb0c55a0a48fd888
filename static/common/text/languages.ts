// Which language a device speaks. Each has a folder of its name in static/locales.

import names from "../../locales/languages.json";

/** Each tag, with the language's own name for itself. The first is spoken when none fits. */
export const LANGUAGES: Record<string, string> = names;

/** "pt", for "pt-BR" or "pt_PT". */
export const withoutRegion = (tag: string) => tag.toLowerCase().split(/[-_]/)[0];

/** The first wish that can be met, by that very tag or else by the same language from elsewhere. */
export function bestLanguage(
  wishes: readonly string[],
  offered: string[] = Object.keys(LANGUAGES),
) {
  for (const wish of wishes) {
    const exact = offered.find((tag) => tag.toLowerCase() === wish.toLowerCase());
    const best = exact || offered.find((tag) => withoutRegion(tag) === withoutRegion(wish));
    if (best) return best;
  }
  return offered[0];
}
