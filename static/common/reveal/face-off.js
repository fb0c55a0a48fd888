// A call opens with the two of them eye to eye, larger and louder the more there is to lose.

import { Character } from "../art/character.js";
import { callWord } from "../text/words.js";
import { Fit } from "../ui/fit.js";
import { html } from "../ui/preact.js";

/** @import { Rules } from "../link/view" */
/** @import { Stakes } from "../store/call.js" */
/** @typedef {{name: string, character: string}} Someone */

const STAR = Array.from({ length: 28 }, (_, index) => {
  const reach = index % 2 ? 36 : 50 - (index % 3) * 3;
  const angle = (index * Math.PI) / 14;
  return `${reach * Math.cos(angle)},${reach * Math.sin(angle)}`;
}).join(" ");

/** @param {{caller: Someone, accused: Someone, rules: Rules, stakes: Stakes}} props 50 by 15 units. */
export const FaceOff = ({ caller, accused, rules, stakes }) => html`
  <div class="table-face-off" data-stakes=${stakes}>
    <${Rival} rival=${accused} mood="sly" />
    <${Outcry} rules=${rules} />
    <${Rival} rival=${caller} mood="glaring" />
  </div>
`;

/** @param {{rules: Rules}} props The call itself, 23 by 15 units times `--size`. */
export const Outcry = ({ rules }) => html`
  <div class="table-call">
    <svg viewBox="-52 -52 104 104" preserveAspectRatio="none" aria-hidden="true">
      <polygon points=${STAR} />
    </svg>
    <${Fit} class="shout">${callWord(rules)}<//>
  </div>
`;

/** @param {{rival: Someone, mood: string}} props */
export const Rival = ({ rival, mood }) => html`
  <div class="table-rival">
    <div class="table-face"><${Character} character=${rival.character} mood=${mood} /></div>
    <p class="table-clipped"><bdi>${rival.name}</bdi></p>
  </div>
`;
