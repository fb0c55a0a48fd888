// A play of any size turning face up, card by card, and the stamp that judges it.

import { CardBack, CardFace } from "../art/card.js";
import { cardGrid } from "../cards/grid.js";
import { units } from "../table/journey.js";
import { classes, html } from "../ui/preact.js";
import { bearsOut, cardName } from "../text/words.js";
import { Fit } from "../ui/fit.js";
import { useDelays } from "../ui/redraw.js";

/** @import { Times } from "../store/call.js" */

/**
 * @typedef {object} Turning
 * @property {string[]} cards
 * @property {string} rank What they were said to be.
 * @property {Times} times
 * @property {number} goneMs How far into `times` it is now.
 * @property {{lie: boolean, stamp: string} | null} verdict Null until it has landed.
 */

const ROOM = { width: 29.8, height: 14.6 };
/** A card narrower than this many units has room only for its index. */
const FULL_FACE = 6;
const ONE_ROW = 6;

/** @param {Turning} props The cards with their stamp beside them, 50 by 15 units. */
export const TurnOver = (props) => html`
  <div class=${classes("table-turn-over", props.verdict && "table-judged")}>
    <div class="table-shown"><${TurningCards} ...${props} room=${ROOM} /></div>
    ${props.verdict && html`<${VerdictStamp} ...${props} />`}
  </div>
`;

/** @param {Turning & {room: {width: number, height: number}}} props The room is in units. */
export function TurningCards({ cards, rank, times, goneMs, verdict, room }) {
  const size = cardSize(cards.length, room);
  const face = cards.length <= ONE_ROW && size.width >= FULL_FACE ? "full" : "tile";
  const delay = useDelays(goneMs);
  return html`<div
    class=${classes("table-cards", verdict && "table-landed")}
    style=${{ fontSize: units(size.width) }}
    role=${verdict ? "img" : undefined}
    aria-label=${verdict ? cards.map(cardName).join(", ") : undefined}
  >
    ${cards.map((card, index) => {
      const flip = {
        animationDelay: delay(times.flipAt(index)),
        animationDuration: `${times.flipMs}ms`,
      };
      return html`<div
        class=${classes("table-card", verdict && !bearsOut(card, rank) && "table-false")}
        style=${{ height: units(size.height) }}
      >
        <div class="table-flip" style=${flip}><${CardBack} claim=${rank} /></div>
        <div class="table-flip" style=${flip}><${CardFace} card=${card} face=${face} /></div>
      </div>`;
    })}
  </div>`;
}

/** @param {Turning & {verdict: object}} props Mounted at the verdict, and 18 units wide. */
export function VerdictStamp({ times, goneMs, verdict }) {
  const delay = useDelays(goneMs);
  return html`<div
    class="table-stamp"
    data-verdict=${verdict.lie ? "lie" : "truth"}
    style=${{ animationDelay: delay(times.verdictAt) }}
  >
    <${Fit} class="shout">${verdict.stamp}<//>
  </div>`;
}

/**
 * A few cards keep their shape, and a crowd of them may be squarer.
 * @type {(count: number, room: {width: number, height: number}) => {width: number, height: number}}
 */
function cardSize(count, room) {
  const hundredths = { width: room.width * 100, height: room.height * 100 };
  const { width, height } = cardGrid(count, hundredths, count > ONE_ROW ? { squarest: 1.15 } : {});
  return { width: width / 100, height: height / 100 };
}
