// A button for each language, named in that language.

import { chooseLanguage, language, t } from "../text/i18n";
import { LANGUAGES, withoutRegion } from "../text/languages";

const initials = (code: string) => withoutRegion(code).toUpperCase();

export function LanguagePicker({
  class: className = "languages",
  button = "button",
  brief,
}: {
  /** The group's class. */
  class?: string;
  /** Each button's class. */
  button?: string;
  /** Show "DE" for "Deutsch", where there is little room. */
  brief?: boolean;
}) {
  return (
    <div class={className} role="group" aria-label={t("language")}>
      {Object.entries(LANGUAGES).map(([code, name]) => (
        <button
          class={button}
          lang={code}
          aria-label={brief ? `${initials(code)}, ${name}` : undefined}
          aria-pressed={code === language()}
          onClick={() => chooseLanguage(code)}
        >
          {brief ? initials(code) : name}
        </button>
      ))}
    </div>
  );
}
