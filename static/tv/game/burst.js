// The call word, bursting out of the challenger's seat.

import { useDelays } from "../../common/table/beat.js";
import { journey } from "../../common/table/journey.js";
import { msGone, revealTimes } from "../../common/table/timing.js";
import { callWord } from "../../common/text/words.js";
import { Fit } from "../../common/ui/fit.js";
import { html } from "../../common/ui/preact.js";
import { CENTRE, seatPlaces } from "./places.js";

/** @import { View } from "../../common/link/view" */

/** @param {{view: View}} props */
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
