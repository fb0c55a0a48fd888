import assert from "node:assert/strict";
import { test } from "node:test";

import { revealTimes, stakesOf } from "../../../static/common/table/stakes.js";

/** Seat 0 was called by seat 1, with `left` cards in hand and `taken` in the pile. */
const reveal = (left, taken, lie) => ({
  pile: 0,
  claim: { seat: 0 },
  reveal: { taker: lie ? 0 : 1, taken },
  seats: [{ cards: left + (lie ? taken : 0) }, { cards: 5 + (lie ? 0 : taken) }],
});

test("the stakes follow the pile and a last play, and never the truth", () => {
  const cases = [
    [4, 7, "small"],
    [4, 8, "big"],
    [20, 20, "huge"],
    [0, 1, "last"],
  ];
  for (const [left, taken, stakes] of cases) {
    assert.equal(stakesOf(reveal(left, taken, true)), stakes);
    assert.equal(stakesOf(reveal(left, taken, false)), stakes);
  }
});

test("higher stakes hold the cards back longer, and still leave a third for the verdict", () => {
  for (const cards of [1, 4, 104]) {
    const times = ["small", "big", "huge"].map((stakes) => revealTimes(cards, 4000, stakes));
    assert.ok(times[0].flipAt(0) < times[1].flipAt(0) && times[1].flipAt(0) < times[2].flipAt(0));
    assert.ok(times.every(({ verdictAt }) => verdictAt < (4000 * 2) / 3));
  }
});
