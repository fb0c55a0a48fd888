// A hand as the room sees it: a fan of backs that is wider, taller and denser the more it holds.

import { Picture } from "../../common/art/drawing";

const MOST_ROWS = 3;
/** How many cards a row holds for each rem of its seat. Any more would be too close to count. */
const CARDS_A_REM = 1.6;
/** In tenths of a rem: from the hand to the tips of the front row, and on to each row behind. */
const REACH = { front: 53, row: 8 };

/**
 * Each card, from the back row to the front. A hand too big even for those shows them full.
 * @param room How wide the seat is, in rem.
 */
export function fanOf(count: number, room: number): { degrees: number; reach: number }[] {
  const full = Math.round(room * CARDS_A_REM);
  const cards = [];
  for (let row = MOST_ROWS - 1; row >= 0; row--) {
    const held = Math.min(full, count - row * full);
    // A few cards are held further apart than many.
    const step = 4.4 + Math.min(55, room * 3.6) / (held + 1);
    for (let index = 0; index < held; index++) {
      cards.push({
        degrees: (index - (held - 1) / 2) * step,
        reach: REACH.front + row * REACH.row,
      });
    }
  }
  return cards;
}

/** One shape a card, since a table has a hundred. */
export const Fan = ({ count, room }: { count: number; room: number }) => (
  <Picture class="tv-fan" viewBox="-70 -70 140 90">
    {fanOf(count, room).map(({ degrees, reach }) => (
      <rect
        x="-12"
        y={-reach}
        width="24"
        height="35"
        rx="3"
        transform={`rotate(${degrees.toFixed(1)})`}
      />
    ))}
  </Picture>
);
