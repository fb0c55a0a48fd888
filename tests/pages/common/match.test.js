import assert from "node:assert/strict";
import { test } from "vitest";

import { stakeOf } from "../../../static/common/match/stakes";

const standingsOf = (points) => points.map((each, id) => ({ id, name: `P${id}`, points: each }));

function stake(points, hopefuls = []) {
  const { key, count } = stakeOf({ standings: standingsOf(points), hopefuls });
  return [key.replace("match.stake.", ""), count];
}

test("between games the closest true thing is said", () => {
  assert.deepEqual(stake([7, 7, 1]), ["level", 7]);
  assert.deepEqual(stake([7, 6, 5, 0]), ["top_three", 2]);
  assert.deepEqual(stake([9, 6, 5, 0]), ["lead", 3]);
});

test("before the final, only those who can still finish top are counted", () => {
  assert.deepEqual(stake([9, 7, 5, 0], [0, 1, 2, 3]), ["anyone", undefined]);
  assert.deepEqual(stake([9, 9, 5, 0], [0, 1, 2]), ["hopefuls", 3]);
  assert.deepEqual(stake([30, 7, 5, 0], [0]), ["lead", 23]);
});
