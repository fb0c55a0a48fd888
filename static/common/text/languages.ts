// The one list of languages. Each has a folder of that name in static/locales.

/** Each tag, with the language's own name for itself. The first is spoken when none fits. */
export const LANGUAGES: Record<string, string> = {
  en: "English",
  es: "Español",
  fr: "Français",
  de: "Deutsch",
  "pt-BR": "Português",
  it: "Italiano",
  nl: "Nederlands",
  pl: "Polski",
};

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
