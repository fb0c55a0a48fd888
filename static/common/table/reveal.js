// The moment the game is played for: the call, the cards turning over, and the verdict.

import { t } from "../text/i18n.js";
import { msGone, revealTimes } from "./timing.js";
import { html } from "../ui/preact.js";
import { claimText } from "../text/words.js";
import { Fit } from "../ui/fit.js";
import { about } from "../text/names.js";
import { TurnOver } from "./flip.js";

/** @import { Point } from "./journey.js" */
/** @import { Beat } from "./beat.js" */

/** From the verdict until the rest of the pile sets off for the taker. */
export const SWEEP_AFTER_MS = 450;
/** The turned cards follow this long before the reveal ends, if they have been seen for longer. */
const LEAVE_MS = 450;

/**
 * Mounted once a reveal.
 * @param {{beat: Beat, toTaker?: Point}} props How far the cards go at the end, if anywhere.
 */
export function Reveal({ beat, toTaker }) {
  const { view, suspense } = beat;
  const { reveal, claim, seats } = view;
  if (!reveal || !claim) return null;
  const total = view.ms_total || 0;
  const times = revealTimes(reveal.cards.length, total);
  const seenLongEnough = total - times.verdictAt > 3 * LEAVE_MS;
  const leaving = toTaker && seenLongEnough && { atMs: total - LEAVE_MS, by: toTaker };

  return html`<div class="table-reveal">
    <${Fit} as="h2">
      ${about("table.said", seats[claim.seat].name, { claim: claimText(claim.count, claim.rank) })}
    <//>
    <${TurnOver}
      play=${{ ...reveal, rank: claim.rank }}
      times=${times}
      goneMs=${msGone(view)}
      landed=${!suspense}
      stamp=${t(reveal.lie ? "table.verdict.lie" : "table.verdict.truth")}
      leaving=${leaving}
    />
    <${Fit} key=${suspense} class="table-outcome">
      ${
        suspense
          ? t("table.at_stake", { count: reveal.taken })
          : about("table.takes", seats[reveal.taker].name)
      }
    <//>
  </div>`;
}
