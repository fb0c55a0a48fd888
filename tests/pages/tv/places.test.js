import assert from "node:assert/strict";
import { test } from "vitest";

import "../browser.js";
import { MAX_SEATS } from "../../../static/common/generated/facts";
import { fanOf } from "../../../static/tv/game/fan";
import { seatPlace, seatWidth } from "../../../static/tv/game/places";

test("from two seats to twelve, they stand side by side inside the TV's margins", () => {
  for (let count = 2; count <= MAX_SEATS; count++) {
    const half = seatWidth(count) / 2 - 0.01;
    let edge = 4.8;
    for (let seat = 0; seat < count; seat++) {
      const { x } = seatPlace(seat, count);
      assert.ok(x - half >= edge, `seat ${seat} of ${count}`);
      edge = x + half;
    }
    assert.ok(edge <= 91.2, `${count} seats`);
  }
});

test("a fan has a card for each one in the hand, even in the narrowest seat", () => {
  for (let cards = 0; cards <= 36; cards++) {
    const fan = fanOf(cards, seatWidth(MAX_SEATS));
    assert.equal(new Set(fan.map((card) => JSON.stringify(card))).size, cards);
  }
});
