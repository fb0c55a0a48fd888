import assert from "node:assert/strict";
import { test } from "vitest";

const { moodOf, SILENCE } = await import("../../../static/common/audio/music/mood");

const table = (pile, hands, more) => ({
  phase: "play",
  pile,
  claim: null,
  seats: hands.map((cards) => ({ cards })),
  ...more,
});

test("the bed tightens with the pile and with the shortest hand that is still in", () => {
  const tables = [table(0, [9, 0]), table(6, [9, 9]), table(6, [5, 9]), table(40, [1, 9])];
  assert.deepEqual(
    tables.map((view) => moodOf(view, SILENCE).tension),
    [0, 1, 2, 3],
  );
});

test("a final, a last play and a pause each have their own sound", () => {
  const final = { match: { final: true } };
  const tables = [
    table(3, [4, 4], final),
    table(3, [0, 4], { ...final, phase: "challenge", last_play: true }),
    table(3, [4, 4], { paused: true }),
  ];
  assert.deepEqual(
    tables.map((view) => moodOf(view, SILENCE).piece),
    ["final", "lastPlay", null],
  );
});

test("a reveal sounds the same whoever is about to pick up", () => {
  const open = { phase: "challenge", claim: { seat: 0 } };
  const before = moodOf(table(20, [0, 9], open), SILENCE);
  const after = (hands) => moodOf(table(0, hands, { ...open, phase: "reveal" }), before);
  assert.deepEqual(after([20, 9]), after([0, 29]));
});

test("a Showdown tightens as dishes run out, and leaves a lid to its drum roll", () => {
  const seats = [[0, 1, 2, 3], [2, 3], []].map((dishes) => ({
    dishes,
    place: dishes.length ? null : 3,
  }));
  const moods = [null, { seat: 0, dish: null }, { seat: 0, dish: 1 }].map((forfeit) =>
    moodOf({ phase: forfeit ? "forfeit" : "play", round: 2, seats, forfeit }, SILENCE),
  );
  assert.deepEqual(
    moods.map(({ piece, tension }) => [piece, tension]),
    [
      ["showdown", 2],
      ["forfeit", 0],
      [null, 0],
    ],
  );
});
