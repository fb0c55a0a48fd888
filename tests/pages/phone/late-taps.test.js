import assert from "node:assert/strict";
import { test } from "vitest";

import { GUARD_MS, drawn, guardedMs, watched } from "../../../static/phone/game/late-taps";

const claim = (turn, receivedAt) => ({ turn, receivedAt, you: { can: ["challenge"] } });
const other = (turn, receivedAt, more) => ({ turn, receivedAt, you: { can: [] }, ...more });

const UNWATCHED = { open: null, closed: null };
const shown = (watch, view) => drawn(watched(watch, view), view.receivedAt);

/** How long the last of these views is guarded for, if each is drawn as it arrives. */
const guard = (...views) => guardedMs(views.reduce(shown, UNWATCHED), views.at(-1).receivedAt);

test("a claim that replaces another is guarded, whether or not a view came between", () => {
  assert.equal(guard(claim(1, 0), claim(2, 3000)), GUARD_MS);
  assert.equal(guard(claim(1, 0), other(2, 3000), claim(2, 3200)), GUARD_MS - 200);
});

test("the guard runs from the drawing of a claim, however long after its arrival that is", () => {
  const arrived = watched(shown(UNWATCHED, claim(1, 0)), claim(2, 3000));
  assert.ok(guardedMs(arrived, 9000) > GUARD_MS);
  assert.equal(guardedMs(drawn(arrived, 9000), 9100), GUARD_MS - 100);
});

test("another view of the same claim does not start the guard again", () => {
  assert.equal(guard(claim(1, 0), claim(2, 3000), claim(2, 3500)), GUARD_MS - 500);
});

test("a claim that follows a wait, a reveal or your own play can be called at once", () => {
  assert.equal(guard(claim(1, 0), other(2, 3000), claim(2, 3000 + GUARD_MS)), 0);
  assert.equal(guard(claim(1, 0), other(1, 100, { phase: "reveal" }), claim(2, 200)), 0);
  assert.equal(guard(other(1, 0), claim(2, 100)), 0);
});

test("a claim that comes back after a pause can be called at once", () => {
  assert.equal(guard(claim(1, 0), other(1, 100), claim(1, 200)), 0);
});
