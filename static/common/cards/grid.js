// The largest cards with which a number of them fit a box, in rows as even as they can be.

/**
 * @typedef {object} Shape
 * @property {number} [tallest] The most that a card's height may be, over its width.
 * @property {number} [squarest] The least. Without it, cards keep one shape.
 * @property {number} [widest]
 * @property {number} [narrowest]
 */

/**
 * Sizes are whole numbers, in the units of `box`.
 * @param {number} count
 * @param {{width: number, height: number}} box
 * @param {Shape} [shape]
 * @returns {{columns: number, width: number, height: number}} All 0 if the cards do not fit.
 */
export function cardGrid(count, box, shape = {}) {
  const { tallest = 7 / 5, squarest = tallest, widest = Infinity, narrowest = 1 } = shape;
  let best = { columns: 0, width: 0, height: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const across = Math.min(box.width / columns, widest);
    const down = box.height / Math.ceil(count / columns);
    const width = Math.floor(Math.min(across, down / squarest));
    const height = Math.floor(Math.min(down, across * tallest));
    if (width >= narrowest && width * height > best.width * best.height) {
      best = { columns, width, height };
    }
  }
  return best;
}
