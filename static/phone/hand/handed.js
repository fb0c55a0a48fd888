// The cards that a right caller handed to a liar, as only those two see them.

import { CardBack, CardFace } from "../../common/art/card.js";
import { cardName } from "../../common/text/words.js";
import { Fill } from "../../common/ui/fit.js";
import { html, useRef } from "../../common/ui/preact.js";
import { named } from "../parts/controls.js";

/** @import { Joined } from "../phone" */

/** @typedef {{way: "gave" | "got", cards: string[], name: string, turn: number}} Handing */

/** The table forgets them at the next play, which a bot may make before they have been seen. */
const TURNS_KEPT = 2;

/**
 * @param {Handing | null} last
 * @param {Joined["view"]} view
 * @returns {Handing | null}
 */
export function handingAfter(last, { you, seats, claim, reveal, recent, turn, phase }) {
  const way = you.gave.length ? "gave" : "got";
  const now = claim && reveal && { ...claim, ...reveal, turn };
  const call = now || recent.filter(({ paid }) => paid).pop();
  if (you[way].length && call && call.challenger !== null) {
    const { name } = seats[way === "gave" ? call.seat : call.challenger];
    return { way, cards: you[way], name, turn: call.turn };
  }
  return last && phase !== "reveal" && turn <= last.turn + TURNS_KEPT ? last : null;
}

/** @param {Joined["view"]} view */
export function useHanding(view) {
  const handing = useRef(/** @type {Handing | null} */ (null));
  return (handing.current = handingAfter(handing.current, view));
}

/** @param {{handing: Handing, hidden: boolean}} props */
export const Handed = ({ handing: { way, cards, name }, hidden }) =>
  html`<div class="handed">
    <p>
      <${Fill}>${named([`handed.${way}`, { name }])}<//>
      <span class="for-readers">${cards.map(cardName).join(", ")}</span>
    </p>
    ${cards.map((card) => html`<span>${hidden ? html`<${CardBack} />` : html`<${CardFace} card=${card} face="tile" />`}</span>`)}
  </div>`;
