// The moment the game is played for: the call, the cards turning over, and the verdict.

import { t } from "../text/i18n.js";
import { msGone, revealTimes } from "./timing.js";
import { html } from "../ui/preact.js";
import { callWord, claimText } from "../text/words.js";
import { Fit } from "../ui/fit.js";
import { useDelays } from "./beat.js";
import { about } from "../text/names.js";
import { CENTRE, journey, seatPlaces } from "../../tv/game/places.js";
import { TurnOver } from "./flip.js";

/** @import { View } from "../link/view" */
/** @import { Show } from "../../tv/show" */

/** From the verdict until the rest of the pile sets off for the taker. */
export const SWEEP_AFTER_MS = 450;
/** The turned cards follow this long before the reveal ends, if they have been seen for longer. */
const LEAVE_MS = 450;
const CARDS_AT = { x: 38, y: 27 };

/** @param {{show: Show}} props Mounted once a reveal. */
export function Reveal({ show }) {
  const { view, suspense } = show;
  const { reveal, claim, seats } = view;
  if (!reveal || !claim) return null;
  const total = view.ms_total || 0;
  const times = revealTimes(reveal.cards.length, total);
  const taker = seatPlaces(seats.length)[reveal.taker];
  const leaving = total - times.verdictAt > 3 * LEAVE_MS && {
    atMs: total - LEAVE_MS,
    by: { x: taker.x - CARDS_AT.x, y: taker.y - CARDS_AT.y },
  };

  return html`<div class="tv-reveal">
    <${Fit} as="h2">
      ${about("tv.said", seats[claim.seat].name, { claim: claimText(claim.count, claim.rank) })}
    <//>
    <${TurnOver}
      play=${{ ...reveal, rank: claim.rank }}
      times=${times}
      goneMs=${msGone(view)}
      landed=${!suspense}
      stamp=${t(reveal.lie ? "tv.verdict.lie" : "tv.verdict.truth")}
      leaving=${leaving}
    />
    <${Fit} key=${suspense} class="tv-outcome">
      ${
        suspense
          ? t("tv.at_stake", { count: reveal.taken })
          : about("tv.takes", seats[reveal.taker].name)
      }
    <//>
  </div>`;
}

/** @param {{view: View}} props The call word, bursting out of the challenger's seat. */
export function Burst({ view }) {
  const delay = useDelays(msGone(view));
  if (!view.reveal) return null;
  const from = seatPlaces(view.seats.length)[view.reveal.challenger];
  const to = { x: (from.x + CENTRE.x * 2) / 3, y: (from.y + CENTRE.y * 2) / 3 };
  // It is fading as the first card turns, however short the reveal.
  const lastsMs = revealTimes(view.reveal.cards.length, view.ms_total || 0).flipAt(0.6);
  const style = {
    ...journey(from, to),
    animationDelay: delay(0),
    animationDuration: `${lastsMs}ms`,
  };
  return html`<div class="tv-effects" aria-hidden="true">
    <div class="tv-burst" style=${style}>
      <svg viewBox="-52 -52 104 104" preserveAspectRatio="none"><polygon points=${STAR} /></svg>
      <${Fit} class="shout">${callWord(view.rules)}<//>
    </div>
  </div>`;
}

const STAR = Array.from({ length: 28 }, (_, index) => {
  const reach = index % 2 ? 36 : 50 - (index % 3) * 3;
  const angle = (index * Math.PI) / 14;
  return `${reach * Math.cos(angle)},${reach * Math.sin(angle)}`;
}).join(" ");
