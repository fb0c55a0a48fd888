// The largest cards that fit a hand into its box, and never smaller than a fingertip.

import { cardGrid } from "../../common/cards/grid.js";

const SMALLEST_PX = 44;
const WIDEST_PX = 132;

/**
 * Sizes are those of the touch targets, which meet; the gaps between cards are drawn inside them.
 * @param {number} count
 * @param {{width: number, height: number}} box
 */
export function layOut(count, box) {
  const grid = cardGrid(count, box, { squarest: 1, widest: WIDEST_PX, narrowest: SMALLEST_PX });
  return grid.columns ? grid : scrolling(box);
}

/**
 * Half a row is left showing at the bottom, which is how anyone knows that there is more.
 * @param {{width: number, height: number}} box
 */
function scrolling(box) {
  const columns = Math.max(1, Math.floor(box.width / SMALLEST_PX));
  const rowsShown = Math.max(1, Math.floor(box.height / SMALLEST_PX - 0.5)) + 0.5;
  const height = Math.max(SMALLEST_PX, Math.floor(box.height / rowsShown));
  return { columns, width: Math.max(SMALLEST_PX, Math.floor(box.width / columns)), height };
}
