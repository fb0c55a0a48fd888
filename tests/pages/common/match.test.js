import assert from "node:assert/strict";
import { test } from "vitest";

import { stakeOf } from "../../../static/common/match/stakes";

const standingsOf = (points) => points.map((each, id) => ({ id, name: `P${id}`, points: each }));

function stake(points, { final = false, seated = points.map((_, id) => id) } = {}) {
  const { key, count } = stakeOf({ standings: standingsOf(points), final }, seated);
  return [key.replace("match.stake.", ""), count];
}

test("between games the closest true thing is said", () => {
  assert.deepEqual(stake([7, 7, 1]), ["level", 7]);
  assert.deepEqual(stake([7, 6, 5, 0]), ["top_three", 2]);
  assert.deepEqual(stake([9, 6, 5, 0]), ["lead", 3]);
});

test("before the final, only those who can still finish top are counted", () => {
  // With four seats the final gives 10, 4, 2 and 0.
  assert.deepEqual(stake([9, 7, 5, 0], { final: true }), ["anyone", undefined]);
  // The last can reach 10, but one of the two leaders must then reach 11.
  assert.deepEqual(stake([9, 9, 5, 0], { final: true }), ["hopefuls", 3]);
  assert.deepEqual(stake([9, 7, 5, 4], { final: true, seated: [0, 1, 2] }), ["hopefuls", 3]);
  assert.deepEqual(stake([30, 7, 5, 0], { final: true }), ["lead", 23]);
});
