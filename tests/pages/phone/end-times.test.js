import assert from "node:assert/strict";
import { test } from "vitest";

import { endTimes, minutesUntil } from "../../../static/phone/match/plan";

const at = (time) => Date.parse(`2030-01-01T${time}Z`);

test("the times on offer are the quarter hours within a match's limits, past midnight too", () => {
  const times = endTimes(at("21:52"));
  assert.equal(times[0], at("22:15"));
  assert.deepEqual(
    [times[0], times.at(-1)].map((time) => minutesUntil(time, at("21:52"))),
    [23, 293],
  );
});

test("a time that has come too near gives the shortest match", () => {
  assert.equal(minutesUntil(at("22:00"), at("21:55")), 10);
});
