// Cards in the air, face down, between two points of the table.

import { CardBack } from "../art/card.js";
import { html } from "../ui/preact.js";
import { useDelays } from "../ui/redraw.js";
import { journey } from "./journey.js";

/** @import { Point } from "./journey.js" */
/** @typedef {{from: Point, to: Point, atMs: number, isGift?: boolean}} Flight */

/** More than this many in the air read as no more, and old TVs drop frames. */
const MOST = 8;
export const FLIGHT_GAP_MS = 55;
/** The few cards of a payback go one by one, so that the room can count them. */
const GIFT_GAP_MS = 150;
/** They set off just before the counts change, and land just after. */
export const GIFT_LEAD_MS = 300;

/** @type {(count: number, flight: Flight) => Flight[]} One card after another. */
export const stream = (count, flight) =>
  Array.from({ length: Math.min(count, MOST) }, (_, index) => ({
    ...flight,
    atMs: flight.atMs + index * (flight.isGift ? GIFT_GAP_MS : FLIGHT_GAP_MS),
  }));

/** @type {(count: number, from: Point, to: Point, paidAt: number) => Flight[]} From caller to liar. */
export const payback = (count, from, to, paidAt) =>
  stream(count, { from, to, atMs: paidAt - GIFT_LEAD_MS, isGift: true });

/** @param {{flights: Flight[], goneMs: number}} props Mounted when the flights are first known. */
export function Flights({ flights, goneMs }) {
  const delay = useDelays(goneMs);
  return html`<div class="table-flights" aria-hidden="true">
    ${flights.map(
      ({ from, to, atMs, isGift }) => html`<div
        class=${isGift ? "table-flight table-gift" : "table-flight"}
        style=${{ ...journey(from, to), animationDelay: delay(atMs) }}
      >
        <div><${CardBack} /></div>
      </div>`,
    )}
  </div>`;
}
