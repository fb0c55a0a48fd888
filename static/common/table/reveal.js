// The moment the game is played for: the call, the cards turning over, and the verdict.

import { t } from "../text/i18n.js";
import { msGone, timesOf, useRedrawIn } from "./timing.js";
import { html } from "../ui/preact.js";
import { claimText } from "../text/words.js";
import { Fit } from "../ui/fit.js";
import { about } from "../text/names.js";
import { FaceOff, stakesText } from "./face-off.js";
import { stakesOf } from "./stakes.js";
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
  const stakes = stakesOf(view);
  const { reveal, claim, seats } = view;
  const times = timesOf(view);
  const faceOffMs = times.flipAt(0) - msGone(view);
  useRedrawIn(faceOffMs > 0 && !view.paused ? faceOffMs : null);
  if (!reveal || !claim) return null;
  const total = view.ms_total || 0;
  const [caller, accused] = [seats[reveal.challenger], seats[claim.seat]];
  const seenLongEnough = total - times.verdictAt > 3 * LEAVE_MS;
  const leaving = toTaker && seenLongEnough && { atMs: total - LEAVE_MS, by: toTaker };

  return html`<div class="table-reveal" data-stakes=${stakes}>
    <${Fit} as="h2">
      ${about("table.said", accused.name, { claim: claimText(claim.count, claim.rank) })}
    <//>
    ${
      faceOffMs > 0
        ? html`<${FaceOff} caller=${caller} accused=${accused} rules=${view.rules} stakes=${stakes} />`
        : html`<${TurnOver}
          play=${{ ...reveal, rank: claim.rank }}
          times=${times}
          goneMs=${msGone(view)}
          landed=${!suspense}
          stamp=${t(reveal.lie ? "table.verdict.lie" : "table.verdict.truth")}
          leaving=${leaving}
        />`
    }
    <${Fit} key=${suspense} class=${suspense ? "table-stakes" : "table-outcome"}>
      ${suspense ? stakesText(stakes, reveal.taken) : outcomeText(reveal.lie, caller, accused)}
    <//>
  </div>`;
}

/** @type {(lie: boolean, caller: {name: string}, accused: {name: string}) => unknown} */
export const outcomeText = (lie, caller, accused) =>
  lie
    ? about("table.caught", accused.name, { caller: html`<bdi>${caller.name}</bdi>` })
    : about("table.called_wrong", caller.name);
