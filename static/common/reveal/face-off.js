// A call opens with the two of them eye to eye, larger and louder the more there is to lose.

import { Character } from "../art/character.js";
import { t } from "../text/i18n.js";
import { callWord } from "../text/words.js";
import { Fit } from "../ui/fit.js";
import { html } from "../ui/preact.js";

/** @import { Rules } from "../link/view" */
/** @import { Stakes } from "../store/call.js" */
/** @typedef {{name: string, character: string}} Rival */

const STAR = Array.from({ length: 28 }, (_, index) => {
  const reach = index % 2 ? 36 : 50 - (index % 3) * 3;
  const angle = (index * Math.PI) / 14;
  return `${reach * Math.cos(angle)},${reach * Math.sin(angle)}`;
}).join(" ");

/** @param {{caller: Rival, accused: Rival, rules: Rules, stakes: Stakes}} props 50 by 15 units. */
export const FaceOff = ({ caller, accused, rules, stakes }) => html`
  <div class="table-face-off" data-stakes=${stakes}>
    <${Side} rival=${caller} mood="glaring" />
    <div class="table-call">
      <svg viewBox="-52 -52 104 104" preserveAspectRatio="none" aria-hidden="true">
        <polygon points=${STAR} />
      </svg>
      <${Fit} class="shout">${callWord(rules)}<//>
    </div>
    <${Side} rival=${accused} mood="sly" />
  </div>
`;

/** @param {{rival: Rival, mood: string}} props */
const Side = ({ rival, mood }) => html`
  <div class="table-rival">
    <div class="table-face"><${Character} character=${rival.character} mood=${mood} /></div>
    <p class="table-clipped"><bdi>${rival.name}</bdi></p>
  </div>
`;

/** @type {(stakes: Stakes, count: number) => string} */
export function stakesText(stakes, count) {
  const pile = t("table.at_stake", { count });
  return stakes === "last" ? `${t("table.all_at_stake")} ${pile}` : pile;
}
