// The cards that a right caller handed to a liar, as only those two see them.

import { CardBack, CardFace } from "../../common/art/card.js";
import { t } from "../../common/text/i18n.js";
import { cardName } from "../../common/text/words.js";
import { Fill } from "../../common/ui/fit.js";
import { html, useRef } from "../../common/ui/preact.js";

/** @import { Joined } from "../phone" */

/** @typedef {{way: "gave" | "got", cards: string[], turn: number}} Handing */

/** The table forgets them at the next play, which a bot may make before they have been seen. */
const TURNS_KEPT = 2;

/**
 * @param {Handing | null} last
 * @param {Joined["view"]} view
 * @returns {Handing | null}
 */
export function handingAfter(last, { you, turn, phase }) {
  const way = you.gave.length ? "gave" : "got";
  if (you[way].length) return { way, cards: you[way], turn: phase === "reveal" ? turn : turn - 1 };
  return last && phase !== "reveal" && turn <= last.turn + TURNS_KEPT ? last : null;
}

/** @param {Joined["view"]} view */
export function useHanding(view) {
  const handing = useRef(/** @type {Handing | null} */ (null));
  return (handing.current = handingAfter(handing.current, view));
}

/** @param {{handing: Handing, hidden: boolean}} props */
export const Handed = ({ handing: { way, cards }, hidden }) =>
  html`<div class="handed">
    <p>
      <${Fill}>${t(`handed.${way}`)}<//>
      <span class="for-readers">${cards.map(cardName).join(", ")}</span>
    </p>
    ${cards.map((card) => html`<span>${hidden ? html`<${CardBack} />` : html`<${CardFace} card=${card} face="tile" />`}</span>`)}
  </div>`;
