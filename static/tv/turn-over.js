// A play of any size turning face up, card by card, and the stamp that judges it.

import { CardBack, CardFace } from "../common/card.js";
import { classes, html } from "../common/ui.js";
import { bearsOut, cardName } from "../common/words.js";
import { Fit } from "./fit.js";

/** @import { revealTimes } from "../common/timing.js" */

/** The room for the cards, in rem. */
const ROOM = { width: 30, height: 14.6 };
const CARD_ASPECT = 1.4;

/**
 * @param {object} props
 * @param {{cards: string[], rank: string, lie: boolean}} props.play
 * @param {ReturnType<typeof revealTimes>} props.times
 * @param {(atMs: number) => string} props.delay
 * @param {boolean} props.landed Until then, nothing but the cards themselves tells.
 * @param {string} props.stamp
 * @param {object | false} [props.leaving] The style that sends the cards away at the end.
 */
export function TurnOver({ play, times, delay, landed, stamp, leaving }) {
  const { cards, rank, lie } = play;
  const size = cardSize(cards.length);
  return html`<div class=${classes("tv-turn-over", landed && "tv-landed")}>
    <div class="tv-shown">
      <div
        class=${classes("tv-cards", landed && leaving && "tv-leaving")}
        style=${{ ...(landed && leaving), fontSize: `${size.width}rem` }}
        role=${landed ? "img" : undefined}
        aria-label=${landed ? cards.map(cardName).join(", ") : undefined}
      >
        ${cards.map((card, index) => {
          const flip = {
            animationDelay: delay(times.flipAt(index)),
            animationDuration: `${times.flipMs}ms`,
          };
          return html`<div
            class=${classes("tv-card", landed && !bearsOut(card, rank) && "tv-false")}
            style=${{ height: `${size.height}rem` }}
          >
            <div class="tv-flip" style=${flip}><${CardBack} /></div>
            <div class="tv-flip" style=${flip}><${CardFace} card=${card} /></div>
          </div>`;
        })}
      </div>
    </div>
    ${
      landed &&
      html`<div
      class="tv-stamp"
      data-verdict=${lie ? "lie" : "truth"}
      style=${{ animationDelay: delay(times.verdictAt) }}
    >
      <${Fit} class="shout">${stamp}<//>
    </div>`
    }
  </div>`;
}

/**
 * The largest card of which `count` fit the room. Cards in several rows may be squarer.
 * @param {number} count
 */
function cardSize(count) {
  let best = { width: 0, height: 0 };
  for (let rows = 1; rows <= count; rows++) {
    const tallest = ROOM.height / rows;
    const widest = (ROOM.width - 0.2) / Math.ceil(count / rows);
    const width = Math.min(widest, tallest / (rows === 1 ? CARD_ASPECT : 1.15));
    if (width > best.width) best = { width, height: Math.min(tallest, width * CARD_ASPECT) };
  }
  return best;
}
