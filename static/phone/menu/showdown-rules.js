// Showdown's rules in full, which are fetched only when somebody opens them.

import { language, t } from "../../common/text/i18n.js";
import { callWord } from "../../common/text/words.js";
import { html } from "../../common/ui/preact.js";

/** @import { Rules as HouseRules } from "../../common/link/view" */

/** @param {{rules: HouseRules, cushioned: string[]}} props */
export function Rules({ rules, cushioned }) {
  const values = { call: callWord(rules), name: cushioned.join(", ") };
  /** @type {(...parts: string[]) => string[]} */
  const told = (...parts) => parts.map((part) => t(`showdown.sheet.${part}`, values));
  const seconds = rules.turn_s.toLocaleString(language());
  const sentences = [
    ...told("aim", "round", "turn", "call", "verdict", "forfeit", "dishes"),
    ...(cushioned.length ? told("cushion") : []),
    ...told("empty", "next"),
    ...(rules.turn_s ? [t("inFull.turn", { seconds })] : []),
    t("rules.slow"),
  ];
  return html`<ol class="steps">${sentences.map((sentence) => html`<li>${sentence}</li>`)}</ol>`;
}
