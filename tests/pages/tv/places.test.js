import assert from "node:assert/strict";
import { test } from "node:test";

import { MAX_SEATS, MIN_SEATS } from "../../../static/common/link/facts.js";
import { CENTRE, seatPlaces } from "../../../static/tv/game/places.js";

test("at a table of any size the seats go once round, clockwise", () => {
  for (let count = MIN_SEATS; count <= MAX_SEATS; count++) {
    const angles = seatPlaces(count).map(({ x, y }) => Math.atan2(y - CENTRE.y, x - CENTRE.x));
    const turnsBack = angles.filter((angle, seat) => angles[(seat + 1) % count] <= angle);
    assert.equal(angles.length, count);
    assert.equal(turnsBack.length, 1, `${count} seats`);
  }
});
