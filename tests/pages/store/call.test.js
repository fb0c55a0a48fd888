import assert from "node:assert/strict";
import { test } from "vitest";

import { callOf, revealTimes } from "../../../static/common/store/call";
import { CAUGHT } from "./table.js";

test("the stakes follow the cards that can be lost, and a last play", () => {
  const stakes = (taken, last_play) =>
    callOf({ ...CAUGHT, stakes: { liar_takes: 3, caller_takes: taken }, last_play }).stakes;
  assert.deepEqual(
    [stakes(7), stakes(8), stakes(20), stakes(1, true)],
    ["small", "big", "huge", "last"],
  );
});

test("higher stakes hold the cards back longer, and still leave a third for the verdict", () => {
  for (const cards of [1, 4, 104]) {
    const times = ["small", "big", "huge"].map((stakes) => revealTimes(cards, 4000, stakes));
    assert.ok(times[0].flipAt(0) < times[1].flipAt(0) && times[1].flipAt(0) < times[2].flipAt(0));
    assert.ok(times.every(({ verdictAt }) => verdictAt < (4000 * 2) / 3));
  }
});
