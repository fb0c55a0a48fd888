// Where things stand on the frame, which is 96 by 54 rem. felt.css sizes them to match.

import { MIN_SEATS } from "../../common/link/facts.js";

/** @import { Point } from "../../common/table/journey.js" */

export const CENTRE = { x: 48, y: 27 };
export const PILE = { x: 30.5, y: 24.5 };
const TURNED_CARDS = { x: 38, y: 27 };

/** @param {Point} place How far it is from the cards that a reveal has turned. */
export const cardsTo = ({ x, y }) => ({ x: x - TURNED_CARDS.x, y: y - TURNED_CARDS.y });

/** How many seats sit at the top, the right, the bottom and the left, by the number of seats. */
const SIDES = [
  [1, 1, 0, 1],
  [1, 1, 1, 1],
  [2, 1, 1, 1],
  [2, 1, 2, 1],
  [3, 1, 2, 1],
  [3, 1, 3, 1],
  [3, 2, 2, 2],
  [3, 2, 3, 2],
  [4, 2, 3, 2],
  [4, 2, 4, 2],
];
/** From one seat to the next along the top or the bottom, by how many sit there. */
const ROW_PITCH = [0, 0, 30, 21, 16.1];
const COLUMN_PITCH = 12;
/** The frame within its 5% margins, less room at the bottom for a seat's tag. */
const EDGE = { left: 4.9, right: 91.1, top: 2.9, bottom: 49.7 };
const SEAT = { width: 15.4, height: 8.4 };

/** @param {number} count Seats are drawn larger unless four must share a row. */
export const seatScale = (count) => (SIDES[count - MIN_SEATS][0] < 4 ? 1.12 : 1);

/**
 * The middle of each seat, clockwise from the top left.
 * @param {number} count
 * @returns {Point[]}
 */
export function seatPlaces(count) {
  const [top, right, bottom, left] = SIDES[count - MIN_SEATS];
  const halfWidth = (SEAT.width * seatScale(count)) / 2;
  const halfHeight = (SEAT.height * seatScale(count)) / 2;
  /** @type {(seats: number, y: number) => Point[]} */
  const row = (seats, y) => spread(seats, CENTRE.x, ROW_PITCH[seats]).map((x) => ({ x, y }));
  /** @type {(seats: number, x: number) => Point[]} */
  const column = (seats, x) => spread(seats, CENTRE.y - 1, COLUMN_PITCH).map((y) => ({ x, y }));
  return [
    ...row(top, EDGE.top + halfHeight),
    ...column(right, EDGE.right - halfWidth),
    ...row(bottom, EDGE.bottom - halfHeight).reverse(),
    ...column(left, EDGE.left + halfWidth).reverse(),
  ];
}

/** @type {(count: number, middle: number, pitch: number) => number[]} */
const spread = (count, middle, pitch) =>
  Array.from({ length: count }, (_, index) => middle + (index - (count - 1) / 2) * pitch);
