// A button for each language, named in that language.

import { chooseLanguage, language, t } from "../text/i18n.js";
import { LANGUAGES, withoutRegion } from "../text/languages.js";
import { html } from "./preact.js";

/** @param {string} code */
const initials = (code) => withoutRegion(code).toUpperCase();

/**
 * @param {object} props
 * @param {string} [props.class] The group's class.
 * @param {string} [props.button] Each button's class.
 * @param {boolean} [props.brief] Show "DE" for "Deutsch", where there is little room.
 */
export function LanguagePicker({ class: className = "languages", button = "button", brief }) {
  return html`<div class=${className} role="group" aria-label=${t("language")}>
    ${Object.entries(LANGUAGES).map(
      ([code, name]) =>
        html`<button
          class=${button}
          lang=${code}
          aria-label=${brief ? `${initials(code)}, ${name}` : undefined}
          aria-pressed=${code === language()}
          onClick=${() => chooseLanguage(code)}
        >
          ${brief ? initials(code) : name}
        </button>`,
    )}
  </div>`;
}
