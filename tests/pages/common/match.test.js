import assert from "node:assert/strict";
import { test } from "node:test";

import { RECAP_MS } from "../../../static/common/link/facts.js";
import { slideAt } from "../../../static/common/match/slides.js";
import { stakeOf } from "../../../static/common/match/stakes.js";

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

test("the ceremony gives everyone their line before it ends, however many played", () => {
  for (let count = 3; count <= 20; count++) {
    const match = { awards: [{}], standings: standingsOf(Array(count).fill(0)) };
    const named = new Set();
    for (let goneMs = 0; goneMs < RECAP_MS; goneMs += 500) {
      (slideAt(match, goneMs).slide.rows || []).forEach(({ id }) => named.add(id));
    }
    assert.equal(named.size, count);
  }
});
