// The largest cards with which a number of them fit a box, in rows as even as they can be.

export interface Shape {
  /** The most that a card's height may be, over its width. */
  tallest?: number;
  /** The least. Without it, cards keep one shape. */
  squarest?: number;
  widest?: number;
  narrowest?: number;
}

/**
 * Sizes are whole numbers, in the units of `box`.
 * @returns All 0 if the cards do not fit.
 */
export function cardGrid(
  count: number,
  box: { width: number; height: number },
  shape: Shape = {},
): { columns: number; width: number; height: number } {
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
