// Cards turning over on a phone with no TV: a call's face-off and verdict, and an uncalled last play.

import { endingGone, lastPlayTimes } from "../../common/show/running-order.js";
import { useBeat } from "../../common/table/beat.js";
import { TurnOver } from "../../common/table/flip.js";
import { Middle } from "../../common/table/middle.js";
import { useRedrawIn } from "../../common/table/timing.js";
import { t } from "../../common/text/i18n.js";
import { claimText } from "../../common/text/words.js";
import { html } from "../../common/ui/preact.js";
import { named } from "../parts/controls.js";

/** @import { LastPlay as Play, View } from "../../common/link/view" */

/**
 * It lies over the buttons, which a reveal has no use for. The banner says the same in words.
 * @param {{latest: View}} props
 */
export function LiveReveal({ latest }) {
  const beat = useBeat(latest);
  const { reveal, paused } = beat.view;
  if (!reveal || paused) return null;
  const verdict = reveal.lie ? "lie" : "truth";
  return html`<div class="live-reveal table-pieces" data-verdict=${beat.suspense ? null : verdict} aria-hidden="true">
    <${Middle} beat=${beat} />
  </div>`;
}

/** @param {{view: View, play: Play, name: string}} props */
export function LastPlay({ view, play, name }) {
  const times = lastPlayTimes(play.cards.length);
  const goneMs = endingGone(view);
  const landed = goneMs >= times.verdictAt;
  useRedrawIn(landed ? null : times.verdictAt - goneMs);
  return html`<section class="last-play table-pieces">
    <p>${named(["over.uncalled", { name, claim: claimText(play.cards.length, play.rank) }])}</p>
    <${TurnOver}
      ...${{ play, times, goneMs, landed }}
      stamp=${t(play.lie ? "table.verdict.lie" : "table.verdict.truth")}
    />
  </section>`;
}
