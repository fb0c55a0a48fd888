// The cards of a reveal, turning over one by one in step with the TV. The banner says it in words.

import { CardBack, CardFace } from "../../common/art/card.js";
import { isHalted, msGone } from "../../common/store/timer.js";
import { bearsOut } from "../../common/text/words.js";
import { classes, html } from "../../common/ui/preact.js";
import { useRedrawIn } from "../../common/ui/redraw.js";

/** @import { Shown } from "../../common/store/store.js" */

/** @param {{shown: Shown}} props */
export function TurnedCards({ shown: { view, call } }) {
  const { claim } = view;
  const waitsMs = call
    ? call.cards.map((_, index) => call.times.flipAt(index + 1) - msGone(view))
    : [];
  const nextMs = waitsMs.find((ms) => ms > 0);
  useRedrawIn(nextMs && !isHalted(view) ? nextMs : null);
  if (!claim || !call) return null;

  return html`<div class="turned" aria-hidden="true">
    ${call.cards.map(
      (card, index) => html`<span>
        ${
          waitsMs[index] > 0
            ? html`<span key="back"><${CardBack} /></span>`
            : html`<span key="face" class=${classes("up", !bearsOut(card, claim.rank) && "false")}>
                <${CardFace} card=${card} face="tile" />
              </span>`
        }
      </span>`,
    )}
  </div>`;
}
