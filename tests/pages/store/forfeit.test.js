import assert from "node:assert/strict";
import { test } from "vitest";

import { justDealt } from "../../../static/common/store/beat";
import { lidTimes, wearsPie } from "../../../static/common/store/forfeit";
import { Page } from "./table.js";

const TOTAL_MS = 6000;
const { upAt, splatAt } = lidTimes({ ms_total: TOTAL_MS });
const seats = (first) =>
  [first, [0, 1, 2], [0, 1, 2]].map((dishes, id) => ({
    id,
    cards: 4,
    who: null,
    place: null,
    dishes,
    pies: 0,
  }));

const CHOOSING = {
  phase: "forfeit",
  round: 1,
  showdown: { pies_to_lose: 1 },
  forfeit: { seat: 0, dish: null, pie: null },
  seats: seats([0, 1, 2]),
  ms_left: 8000,
  ms_total: 8000,
};
const lifted = (pie, goneMs = 0) => ({
  ...CHOOSING,
  forfeit: { seat: 0, dish: 1, pie },
  seats: seats([0, 2]),
  match: { leaders: [pie ? 1 : 0] },
  remark: pie ? { id: 3 } : null,
  ms_left: TOTAL_MS - goneMs,
  ms_total: TOTAL_MS,
});
const ENDED = { phase: "over", round: 1, result: { how: "host" }, recap_ms_left: 38000 };

/** All that a screen could draw, sound or buzz from. */
const told = (shown) => JSON.stringify(shown);
const outcome = ({ view }) => [view.forfeit.pie, view.seats[0].dishes, view.seats[0].place];

function both(story) {
  return [true, false].map((pie) => {
    const page = new Page();
    page.send(CHOOSING);
    story(page, pie);
    return page;
  });
}

function assertAlikeFor(ms, [pied, spared]) {
  assert.equal(told(pied.shown), told(spared.shown));
  assert.equal(told(pied.wait(ms - 1)), told(spared.wait(ms - 1)));
  assert.deepEqual(outcome(pied.shown), [null, [0, 1, 2], null]);
  assert.deepEqual([pied.wait(1).view.forfeit.pie, spared.wait(1).view.forfeit.pie], [true, false]);
}

test("a pie and an empty dish look alike until the lid is up", () => {
  assertAlikeFor(
    upAt,
    both((page, pie) => page.send(lifted(pie))),
  );
});

test("a pie is seen, and only then lands, puts its finder out and changes who leads", () => {
  const page = new Page();
  page.send(lifted(true));
  assert.deepEqual(outcome(page.wait(splatAt - 1)), [true, [0, 2], null]);
  assert.deepEqual(page.shown.view.match.leaders, []);
  const { view } = page.wait(1);
  assert.deepEqual([view.seats[0].place, view.match.leaders], [3, [1]]);
  assert.deepEqual(
    [0, 1, null].map((seat) => wearsPie(view, seat)),
    [true, false, false],
  );
  assert.equal(wearsPie({ ...view, phase: "over" }, 0), false);
});

test("a pause holds the lid where it is", () => {
  const pages = both((page, pie) => page.send({ ...lifted(pie, 1000), paused: true }));
  assert.equal(told(pages[0].wait(60000)), told(pages[1].wait(60000)));
  pages.forEach((page, index) => page.send(lifted(index === 0, 1000)));
  assertAlikeFor(upAt - 1000, pages);
});

test("a page that loads under a rising lid waits for the rest of it", () => {
  const pages = [new Page(), new Page()];
  pages.forEach((page, index) => page.send(lifted(index === 0, 2000)));
  assertAlikeFor(upAt - 2000, pages);
});

for (const paused of [false, true]) {
  test(`an early end ${paused ? "in a pause " : ""}waits for the lid to come up`, () => {
    const pages = both((page, pie) => {
      page.send({ ...lifted(pie, 1000), paused });
      page.wait(paused ? 9000 : 0);
      page.send({ ...ENDED, winners: [pie ? 1 : 0] });
    });
    assertAlikeFor(upAt - 1000, pages);
    assert.equal(pages[0].wait(splatAt - upAt).view.seats[0].place, 3);
    assert.deepEqual(pages[0].wait(1000).view.winners, [1]);
    assert.equal(pages[0].shown.ending.part, "celebration");
  });
}

test("an end with no lid on its way up is shown at once", () => {
  for (const before of [CHOOSING, lifted(true, splatAt)]) {
    const page = new Page();
    page.send(before);
    assert.equal(page.send(ENDED).view.phase, "over");
  }
});

test("the lid is a beat of its own, and each round is a deal", () => {
  const page = new Page();
  assert.notEqual(page.send(CHOOSING).beat, page.send(lifted(false)).beat);
  assert.equal(justDealt(page.send({ turn: 6, round: 2 })), true);
  assert.equal(justDealt(page.send({ turn: 7, round: 2 })), false);
});

test("in a duel a pie is counted as it lands, and only the third puts its finder out", () => {
  const after = (had, goneMs) => {
    const view = { ...lifted(true, goneMs), showdown: { pies_to_lose: 3 } };
    view.seats[0].pies = had;
    const { pies, place } = new Page().send(view).view.seats[0];
    return [pies, place];
  };
  assert.deepEqual(after(0, splatAt - 1), [0, null]);
  assert.deepEqual(after(0, splatAt), [1, null]);
  assert.deepEqual(after(2, splatAt), [3, 3]);
});
