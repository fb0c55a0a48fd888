// Lengths on the table, in the unit that table.css sets, and cards in the air between two points.

import { CardBack } from "../art/card";
import { useDelays } from "../ui/hooks";
import "./table.css";
import "./pile.css";

export type Point = { x: number; y: number };

export const units = (count: number) => `calc(${count} * var(--u))`;

/** Custom properties for the keyframes of something that travels. */
export const journey = (from: Point, to: Point) => ({
  "--from": `translate(${units(from.x)}, ${units(from.y)})`,
  "--to": `translate(${units(to.x)}, ${units(to.y)})`,
});

export type Flight = { from: Point; to: Point; atMs: number; isGift?: boolean };

/** More than this many in the air read as no more, and old TVs drop frames. */
const MOST = 8;
export const FLIGHT_GAP_MS = 55;
/** The few cards of a payback go one by one, so that the room can count them. */
const GIFT_GAP_MS = 150;
/** They set off just before the counts change, and land just after. */
export const GIFT_LEAD_MS = 300;

/** One card after another. */
export const stream = (count: number, flight: Flight): Flight[] =>
  Array.from({ length: Math.min(count, MOST) }, (_, index) => ({
    ...flight,
    atMs: flight.atMs + index * (flight.isGift ? GIFT_GAP_MS : FLIGHT_GAP_MS),
  }));

/** From caller to liar. */
export const payback = (count: number, from: Point, to: Point, paidAt: number): Flight[] =>
  stream(count, { from, to, atMs: paidAt - GIFT_LEAD_MS, isGift: true });

/** Mounted when the flights are first known. */
export function Flights({ flights, goneMs }: { flights: Flight[]; goneMs: number }) {
  const delay = useDelays(goneMs);
  return (
    <div class="table-flights" aria-hidden="true">
      {flights.map(({ from, to, atMs, isGift }) => (
        <div
          class={isGift ? "table-flight table-gift" : "table-flight"}
          style={{ ...journey(from, to), animationDelay: delay(atMs) }}
        >
          <div>
            <CardBack />
          </div>
        </div>
      ))}
    </div>
  );
}
