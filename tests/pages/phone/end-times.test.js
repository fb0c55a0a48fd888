import assert from "node:assert/strict";
import { test, vi } from "vitest";

import { clockTime } from "../../../static/common/text/dates";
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

test("a British phone gets a 24-hour clock, and no hour twice on the night that it goes back", () => {
  vi.stubEnv("TZ", "Europe/London");
  const offered = endTimes(Date.parse("2027-10-30T22:40Z")).map(clockTime);
  vi.unstubAllEnvs();
  assert.deepEqual(
    offered.filter((time) => time.endsWith(":00")),
    ["0:00", "1:00", "2:00", "3:00"],
  );
});
