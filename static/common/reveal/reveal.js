// The moment the game is played for: the call, the cards turning over, and the verdict.

import { isHalted, msGone } from "../store/timer.js";
import { t } from "../text/i18n.js";
import { html } from "../ui/preact.js";
import { claimText } from "../text/words.js";
import { Fit } from "../ui/fit.js";
import { about } from "../text/names.js";
import { useRedrawIn } from "../ui/redraw.js";
import { FaceOff, stakesText } from "./face-off.js";
import { TurnOver } from "./flip.js";

/** @import { Point } from "../table/journey.js" */
/** @import { Shown } from "../store/store.js" */

/** From the verdict until the rest of the pile sets off for the taker. */
export const SWEEP_AFTER_MS = 450;
/** The turned cards follow this long before the reveal ends, if they have been seen for longer. */
const LEAVE_MS = 450;

/**
 * Mounted once a reveal.
 * @param {{shown: Shown, toTaker?: Point}} props How far the cards go at the end, if anywhere.
 */
export function Reveal({ shown, toTaker }) {
  const { view, call } = shown;
  const { reveal, claim, seats } = view;
  const faceOffMs = call ? call.times.flipAt(0) - msGone(view) : 0;
  useRedrawIn(faceOffMs > 0 && !isHalted(view) ? faceOffMs : null);
  if (!call || !claim) return null;
  const { cards, stakes, times } = call;
  const total = view.ms_total || 0;
  const [caller, accused] = [seats[call.challenger], seats[claim.seat]];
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
          ...${{ cards, times }}
          rank=${claim.rank}
          goneMs=${msGone(view)}
          verdict=${reveal && verdictOf(reveal.lie)}
          leaving=${leaving}
        />`
    }
    <${Fit} key=${shown.suspense} class=${reveal ? "table-outcome" : "table-stakes"}>
      ${reveal ? outcomeText(reveal.lie, caller, accused) : stakesText(stakes, call.atStake)}
    <//>
  </div>`;
}

/** @param {boolean} lie */
export const verdictOf = (lie) => ({
  lie,
  stamp: t(lie ? "table.verdict.lie" : "table.verdict.truth"),
});

/** @type {(lie: boolean, caller: {name: string}, accused: {name: string}) => unknown} */
const outcomeText = (lie, caller, accused) =>
  lie
    ? about("table.caught", accused.name, { caller: html`<bdi>${caller.name}</bdi>` })
    : about("table.called_wrong", caller.name);
