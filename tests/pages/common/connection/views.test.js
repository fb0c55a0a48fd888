import assert from "node:assert/strict";
import { test } from "vitest";

import { withChange, withWholeView } from "../../../../static/common/connection/views";

const before = { pile: 1, seats: [{ cards: 3 }], you: { hand: ["AS"], can: [] } };
const after = { pile: 2, seats: [{ cards: 3 }], you: { hand: ["AS"], can: ["play"] } };

test("a seat's changed fields go over its old ones, and a list replaces all the seats", () => {
  const view = { seats: [{ cards: 3 }, { name: "Bear", cards: 5 }] };
  const { seats } = withChange(view, { seats: { 1: { cards: 4 } } });
  assert.deepEqual(seats, [{ cards: 3 }, { name: "Bear", cards: 4 }]);
  assert.equal(seats[0], view.seats[0]);
  assert.deepEqual(withChange(view, { seats: [] }).seats, []);
});

test("a change and a whole view give the same, and keep the objects that did not change", () => {
  const change = { pile: 2, you: { can: ["play"] } };
  for (const view of [withChange(before, change), withWholeView(before, after)]) {
    assert.deepEqual(view, after);
    assert.equal(view.seats, before.seats);
    assert.equal(view.you.hand, before.you.hand);
  }
  assert.equal(withChange(before, { pile: 2 }).you, before.you);
  assert.equal(withWholeView(before, structuredClone(before)).you, before.you);
});

test("`you` comes and goes whole", () => {
  const removed = withChange(before, { you: null });
  assert.equal(removed.you, null);
  assert.deepEqual(withChange(removed, { you: after.you }).you, after.you);
});
