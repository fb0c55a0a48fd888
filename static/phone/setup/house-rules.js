// The house rules field by field, in two forms: how the game is played, and its timings.

import { RULE_CHOICES } from "../../common/link/facts.js";
import { lengthText } from "../../common/show/length.js";
import { language, t } from "../../common/text/i18n.js";
import { html, useState } from "../../common/ui/preact.js";
import { LongGame } from "../games/long-game.js";
import { Switch } from "../parts/controls.js";
import { Sheet } from "../parts/sheet.js";
import { timings, waysOfPlaying } from "./fields.js";

/** @import { Rules } from "../../common/link/view" */
/** @import { Joined } from "../phone" */

const COUNTS_OF_CARDS = ["max_cards", "payback", "pickup"];

/** @param {{phone: Joined}} props */
export const HouseRulesSheet = ({ phone }) =>
  html`<${Form} phone=${phone} title=${t("preset.custom")} fields=${waysOfPlaying(phone.view.rules)} />`;

/** @param {{phone: Joined}} props */
export const TimingsSheet = ({ phone }) =>
  html`<${Form} phone=${phone} title=${t("timings")} fields=${timings(phone.view.rules)} />`;

/** @param {{phone: Joined, title: string, fields: string[]}} props */
const Form = ({ phone, title, fields }) =>
  html`<${Sheet} phone=${phone} title=${title}>
    ${fields.map((field) => html`<${Field} key=${field} phone=${phone} field=${field} />`)}
    <p role="status">${t("length", { length: lengthText(phone.view.estimate_s) })}</p>
    <${LongGame} view=${phone.view} />
    <button class="button gold" onClick=${phone.close}>${t("done")}</button>
  <//>`;

/** @param {{phone: Joined, field: keyof Rules}} props */
function Field({ phone, field }) {
  // Shown until the table answers, so that the list does not jump back meanwhile.
  const [asked, setAsked] = useState(/** @type {Rules[keyof Rules] | null} */ (null));
  const value = asked === null ? phone.view.rules[field] : asked;
  const label = t(`house.${field}`);
  const about = t(`house.${field}.about`);
  /** @param {Rules[keyof Rules]} wanted */
  const set = async (wanted) => {
    setAsked(wanted);
    await phone.send({ do: "rules", rules: { [field]: wanted } });
    setAsked(null);
  };

  if (typeof value === "boolean") {
    return html`<${Switch} label=${label} about=${about} on=${value} onToggle=${() => set(!value)} />`;
  }
  // Another client may have set a number between those on offer.
  const values = /** @type {Rules[keyof Rules][]} */ ([
    ...new Set([...RULE_CHOICES[field], value]),
  ]);
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const choose = ({ currentTarget }) => set(values[currentTarget.selectedIndex]);
  return html`<div class="rule">
    <label for=${field}>${label}</label>
    <small id="${field}-about">${about}</small>
    <select id=${field} class="field" aria-describedby="${field}-about" value=${value} onChange=${choose}>
      ${values.map((each) => html`<option value=${each}>${valueText(field, each)}</option>`)}
    </select>
  </div>`;
}

/**
 * @param {keyof Rules} field
 * @param {Rules[keyof Rules]} value
 */
function valueText(field, value) {
  if (field === "call") return t(`call.${value}`);
  if (typeof value !== "number") return t(`house.${field}.${value}`);
  if (field === "decks") return t("house.decks.count", { count: value });
  if (value === 0 && (field === "max_cards" || field === "turn_s")) return t("house.no_limit");
  if (value === 0 && COUNTS_OF_CARDS.includes(field)) return t(`house.${field}.0`);
  if (COUNTS_OF_CARDS.includes(field)) return t("cards", { count: value });
  return t("house.seconds", { count: value, number: value.toLocaleString(language()) });
}
