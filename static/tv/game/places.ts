// Where things stand on the frame, which is 96 by 54 rem. The stylesheets size them to match.

import type { Point } from "../../common/table/flights";

/** The middle of a face on the stage: alone, or one of two against each other. */
export const MARKS = {
  alone: { x: 25, y: 21 },
  left: { x: 16.5, y: 23 },
  right: { x: 79.5, y: 23 },
};
export const CLAIMED = { x: 55, y: 31 };
export const PILE = { x: 77.5, y: 35 };
/** During a call, under the cards that are being turned. */
export const PILE_AT_STAKE = { x: 48, y: 36 };

const RAIL = { middle: 48, width: 86.4, y: 44.5, widestSeat: 17 };

/** How much of the rail each of that many seats has. */
export const seatWidth = (count: number) => Math.min(RAIL.widestSeat, RAIL.width / count);

/** Play passes from left to right. */
export const seatPlace = (index: number, count: number): Point => ({
  x: RAIL.middle + (index - (count - 1) / 2) * seatWidth(count),
  y: RAIL.y,
});
