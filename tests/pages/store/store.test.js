import assert from "node:assert/strict";
import { test } from "vitest";

import { msLeft } from "../../../static/common/store/timer";
import { CAUGHT, Page, VERDICT_MS } from "./table.js";

const counts = ({ view }) => [view.pile, ...view.seats.map(({ cards }) => cards)];

test("a view with nothing to hold back is shown as it is, and not worked out twice", () => {
  const page = new Page();
  const shown = page.send();
  assert.equal(shown.view, page.sent);
  page.wait(60000);
  assert.equal(page.redraw(), shown);
});

test("the pile stays where it was until the verdict lands, which needs no new view", () => {
  const page = new Page();
  page.send(CAUGHT);
  const before = page.wait(VERDICT_MS - 1);
  assert.deepEqual(
    [before.suspense, before.view.reveal, counts(before)],
    [true, null, [3, 1, 5, 6]],
  );
  assert.equal(before.call.challenger, 1);
  const after = page.wait(1);
  assert.deepEqual(
    [after.suspense, after.view.reveal.lie, counts(after)],
    [false, true, [0, 4, 5, 6]],
  );
});

test("the caller's cards cross after the verdict, and the rest of the pile goes with it", () => {
  const page = new Page();
  const you = { seat: 1, hand: ["3S", "KD"], picked_up: [], gave: ["AH", "9C"], got: [] };
  const reveal = { ...CAUGHT.reveal, paid: 2, swept: 4 };
  const seats = [9, 2, 6].map((cards, id) => ({ id, cards }));
  const told = (shown) => [...counts(shown), shown.view.retired, shown.view.you.hand.join()];
  const called = page.send({ ...CAUGHT, reveal, seats, you, retired: 4 });
  assert.deepEqual(told(called), [7, 4, 4, 6, 0, "AH,3S,9C,KD"]);
  assert.deepEqual(told(page.wait(VERDICT_MS)), [0, 7, 4, 6, 4, "AH,3S,9C,KD"]);
  assert.deepEqual(told(page.wait(called.call.paidAt - VERDICT_MS)), [0, 9, 2, 6, 4, "3S,KD"]);
});

test("a page that opens part-way through a reveal joins it there", () => {
  const page = new Page();
  assert.equal(page.send({ ...CAUGHT, ms_left: 4000 - VERDICT_MS + 10 }).suspense, true);
  assert.equal(page.wait(10).suspense, false);
});

for (const halt of ["paused", "not_saving"]) {
  test(`while the table is ${halt}, its countdown and its verdict wait`, () => {
    const page = new Page();
    page.send({ ...CAUGHT, ms_left: 3000, [halt]: true });
    page.wait(60000);
    assert.deepEqual([page.redraw().suspense, msLeft(page.sent, page.now)], [true, 3000]);
    page.send({ ...CAUGHT, ms_left: 3000 });
    assert.equal(page.wait(VERDICT_MS - 1000).suspense, false);
  });
}

test("a beat remembers the one before it, unless turns were missed", () => {
  const page = new Page();
  assert.equal(page.send().before, null);
  const last = page.sent;
  page.wait(100);
  const { beat, seenAt, before } = page.send({ turn: 6 });
  page.wait(100);
  const again = page.send({ turn: 6, pile: 9 });
  assert.deepEqual([again.beat, again.seenAt, again.before, before], [beat, seenAt, last, last]);
  assert.equal(page.send({ turn: 9 }).before, null);
});

test("a match by the clock runs down through a pause", () => {
  const page = new Page();
  page.send({ paused: true, match: { ms_left: 100000 } });
  assert.deepEqual(page.wait(45000).view.match, { ms_left: 100000, msLeftNow: 60000 });
  assert.equal(page.wait(90000).view.match.msLeftNow, 0);
});
