import assert from "node:assert/strict";
import { test } from "vitest";

import { cardGrid } from "../../../static/common/cards/grid";

test("two cards in a wide box are as tall as the box", () => {
  const grid = cardGrid(2, { width: 600, height: 140 });
  assert.deepEqual(grid, { columns: 2, width: 100, height: 140 });
});

test("seven cards in two rows lie four and three, not six and one", () => {
  assert.equal(cardGrid(7, { width: 310, height: 140 }).columns, 4);
});

test("any number of cards up to two decks stays inside the box and keeps a card's shape", () => {
  const box = { width: 343, height: 290 };
  for (let count = 1; count <= 108; count++) {
    const { columns, width, height } = cardGrid(count, box, { squarest: 1, widest: 132 });
    assert.ok(width > 0 && width <= 132 && columns * width <= box.width, `${count} across`);
    assert.ok(Math.ceil(count / columns) * height <= box.height, `${count} down`);
    assert.ok(height >= width && height <= (width + 1) * 1.4, `${count} in shape`);
  }
});

test("a hand that would need cards narrower than a fingertip does not fit", () => {
  assert.equal(cardGrid(40, { width: 300, height: 200 }, { narrowest: 44 }).columns, 0);
});
