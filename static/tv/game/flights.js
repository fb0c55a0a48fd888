// Cards in the air: dealt, played, swept to a taker, or retired.

import { CardBack } from "../../common/art/card.js";
import { SWEEP_AFTER_MS } from "../../common/reveal/reveal.js";
import { beatGone, justDealt, justRetired } from "../../common/store/beat.js";
import { html } from "../../common/ui/preact.js";
import { journey } from "../../common/table/journey.js";
import { useDelays } from "../../common/ui/redraw.js";
import { CENTRE, PILE, seatPlaces } from "./places.js";

/** @import { Point } from "../../common/table/journey.js" */
/** @import { Show } from "../show" */

const DEALT = 24;
/** More than this many in the air read as no more, and old TVs drop frames. */
const MOST = 10;
const GAP_MS = 55;
const OFF_THE_TABLE = { x: -8, y: 12 };

/** @param {{show: Show}} props Mounted once a beat. */
export function Flights({ show }) {
  const delay = useDelays(beatGone(show), show.suspense);
  const { startMs, routes } = flights(show);
  return html`<div class="tv-effects" aria-hidden="true">
    ${routes.map(([from, to], index) => {
      const style = { ...journey(from, to), animationDelay: delay(startMs + index * GAP_MS) };
      return html`<div class="tv-flight" style=${style}><${CardBack} /></div>`;
    })}
  </div>`;
}

/**
 * @param {Show} show
 * @returns {{startMs: number, routes: Point[][]}}
 */
function flights(show) {
  const { reveal, claim, seats, to_play: first } = show.view;
  const places = seatPlaces(seats.length);
  /** @type {(count: number, from: Point, to: Point) => Point[][]} */
  const stream = (count, from, to) => Array(Math.min(count, MOST)).fill([from, to]);

  if (show.call) {
    const startMs = show.call.times.verdictAt + SWEEP_AFTER_MS;
    if (!reveal) return { startMs, routes: [] };
    return {
      startMs,
      routes: stream(reveal.taken - reveal.cards.length, CENTRE, places[reveal.taker]),
    };
  }
  if (claim) return { startMs: 0, routes: stream(claim.count, places[claim.seat], PILE) };
  if (!justDealt(show))
    return { startMs: 0, routes: stream(justRetired(show), PILE, OFF_THE_TABLE) };
  const routes = Array.from({ length: DEALT }, (_, index) => [
    PILE,
    places[((first || 0) + index) % places.length],
  ]);
  return { startMs: 0, routes };
}
