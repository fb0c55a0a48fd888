// A play of any size turning face up, card by card, and the stamp that judges it.

import { CardBack, CardFace } from "../art/card.js";
import { cardGrid } from "../cards/grid.js";
import { journey, units } from "../table/journey.js";
import { classes, html } from "../ui/preact.js";
import { bearsOut, cardName } from "../text/words.js";
import { Fit } from "../ui/fit.js";
import { useDelays } from "../ui/redraw.js";

/** @import { Times } from "../store/call.js" */
/** @import { Point } from "../table/journey.js" */

/** The room for the cards, in hundredths of the table's unit. */
const ROOM = { width: 2980, height: 1460 };
const ONE_ROW = 4;

/**
 * @param {object} props
 * @param {string[]} props.cards
 * @param {string} props.rank What they were said to be.
 * @param {Times} props.times
 * @param {number} props.goneMs How far into `times` it is now.
 * @param {{lie: boolean, stamp: string} | null} props.verdict Null until it has landed.
 * @param {{atMs: number, by: Point} | false} [props.leaving] When and how far the cards go at the end.
 */
export function TurnOver({ cards, rank, times, goneMs, verdict, leaving }) {
  const landed = verdict !== null;
  const size = cardSize(cards.length);
  const face = cards.length > ONE_ROW ? "tile" : "full";
  const delay = useDelays(goneMs);
  const delayOnceLanded = useDelays(goneMs, landed);
  const away = landed &&
    leaving && {
      ...journey({ x: 0, y: 0 }, leaving.by),
      animationDelay: delayOnceLanded(leaving.atMs),
    };
  return html`<div class=${classes("table-turn-over", landed && "table-landed")}>
    <div class="table-shown">
      <div
        class=${classes("table-cards", away && "table-leaving")}
        style=${{ ...away, fontSize: units(size.width) }}
        role=${landed ? "img" : undefined}
        aria-label=${landed ? cards.map(cardName).join(", ") : undefined}
      >
        ${cards.map((card, index) => {
          const flip = {
            animationDelay: delay(times.flipAt(index)),
            animationDuration: `${times.flipMs}ms`,
          };
          return html`<div
            class=${classes("table-card", landed && !bearsOut(card, rank) && "table-false")}
            style=${{ height: units(size.height) }}
          >
            <div class="table-flip" style=${flip}><${CardBack} claim=${rank} /></div>
            <div class="table-flip" style=${flip}><${CardFace} card=${card} face=${face} /></div>
          </div>`;
        })}
      </div>
    </div>
    ${
      verdict &&
      html`<div
      class="table-stamp"
      data-verdict=${verdict.lie ? "lie" : "truth"}
      style=${{ animationDelay: delayOnceLanded(times.verdictAt) }}
    >
      <${Fit} class="shout">${verdict.stamp}<//>
    </div>`
    }
  </div>`;
}

/** @param {number} count A few cards keep their shape, and a crowd of them may be squarer. */
function cardSize(count) {
  const { width, height } = cardGrid(count, ROOM, count > ONE_ROW ? { squarest: 1.15 } : {});
  return { width: width / 100, height: height / 100 };
}
