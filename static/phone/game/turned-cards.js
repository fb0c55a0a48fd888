// The cards of a reveal, turning over one by one in step with the TV. The banner says it in words.

import { CardBack, CardFace } from "../../common/art/card.js";
import { msGone, timesOf, useRedrawIn } from "../../common/table/timing.js";
import { bearsOut } from "../../common/text/words.js";
import { classes, html } from "../../common/ui/preact.js";

/** @import { View } from "../../common/link/view" */

/** @param {{view: View}} props */
export function TurnedCards({ view }) {
  const { claim, reveal } = view;
  const cards = reveal ? reveal.cards : [];
  const { flipAt, flipMs } = timesOf(view);
  const waitsMs = cards.map((_, index) => flipAt(index) + flipMs - msGone(view));
  const nextMs = waitsMs.find((ms) => ms > 0);
  useRedrawIn(nextMs && !view.paused ? nextMs : null);
  if (!claim || !reveal) return null;

  return html`<div class="turned" aria-hidden="true">
    ${cards.map((card, index) =>
      waitsMs[index] > 0
        ? html`<span key="back ${index}"><${CardBack} /></span>`
        : html`<span key=${index} class=${classes("up", !bearsOut(card, claim.rank) && "false")}>
            <${CardFace} card=${card} />
          </span>`,
    )}
  </div>`;
}
