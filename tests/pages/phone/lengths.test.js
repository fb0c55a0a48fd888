import assert from "node:assert/strict";
import { test } from "vitest";

import { oneOf, rangeOfAll, within } from "../../../static/phone/match/lengths";

const [CLASSIC, PAYBACK, SHOWDOWN] = [
  [216, 947],
  [200, 490],
  [180, 420],
];

/** Ten equally likely values with a normal distribution's spread. */
const TENTHS = [0.126, 0.386, 0.677, 1.045, 1.79].flatMap((z) => [-z, z]);
const likely = ([low, high]) =>
  TENTHS.map((z) => Math.sqrt(low * high) * (high / low) ** (z / 2 / 1.2816));

test("one game keeps its own range", () => {
  assert.deepEqual(rangeOfAll([within(CLASSIC)]).map(Math.round), CLASSIC);
  assert.deepEqual(rangeOfAll([within([0, 0])]), [0, 0]);
});

test.each([
  ["a plain match", [[CLASSIC], [CLASSIC], [CLASSIC], [CLASSIC]]],
  ["a mixed match", [[CLASSIC], [CLASSIC, PAYBACK], [SHOWDOWN]]],
])("the range of %s holds about eight in ten", (_, games) => {
  const [low, high] = rangeOfAll(games.map((choices) => oneOf(choices.map(within))));
  const totals = games.reduce(
    (soFar, choices) => soFar.flatMap((s) => choices.flatMap(likely).map((more) => s + more)),
    [0],
  );
  const share = totals.filter((s) => low <= s && s <= high).length / totals.length;
  assert.ok(Math.abs(share - 0.8) < 0.04, `it holds ${share}`);
});
