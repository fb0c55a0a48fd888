// The largest cards that fit a hand into its box, and never smaller than a fingertip.

const SMALLEST_PX = 44;
const WIDEST_PX = 132;
const TALLEST = 7 / 5;

/**
 * Sizes are those of the touch targets, which meet; the gaps between cards are drawn inside them.
 * @param {number} count
 * @param {{width: number, height: number}} box
 */
export function layOut(count, box) {
  const mostColumns = Math.max(1, Math.floor(box.width / SMALLEST_PX));
  let best = { columns: 0, width: 0, height: 0 };
  for (let columns = 1; columns <= Math.min(count, mostColumns); columns++) {
    const across = Math.min(box.width / columns, WIDEST_PX);
    const height = Math.floor(Math.min(box.height / Math.ceil(count / columns), across * TALLEST));
    const width = Math.floor(Math.min(across, height));
    if (width >= SMALLEST_PX && width * height > best.width * best.height) {
      best = { columns, width, height };
    }
  }
  return best.columns ? best : scrolling(mostColumns, box);
}

/**
 * Half a row is left showing at the bottom, which is how anyone knows that there is more.
 * @param {number} columns
 * @param {{width: number, height: number}} box
 */
function scrolling(columns, box) {
  const rowsShown = Math.max(1, Math.floor(box.height / SMALLEST_PX - 0.5)) + 0.5;
  const height = Math.max(SMALLEST_PX, Math.floor(box.height / rowsShown));
  return { columns, width: Math.max(SMALLEST_PX, Math.floor(box.width / columns)), height };
}
