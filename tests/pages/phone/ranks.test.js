import assert from "node:assert/strict";
import { test } from "vitest";

import { RANKS } from "../../../static/common/generated/facts";
import { dueRanks, proposed } from "../../../static/phone/hand/ranks";

const NEAR = ["8", "9", "T"];
const propose = (ranks, picked, rest = "") =>
  proposed(ranks, picked.split(" "), `${picked} ${rest}`.trim().split(" "));

test("a pick proposes the rank that most of it is, and of two the one picked first", () => {
  assert.equal(propose(NEAR, "8H TS TD"), "T");
  assert.equal(propose(NEAR, "2C TS 8H"), "T");
  assert.equal(propose(RANKS, "XX KD"), "K");
  assert.equal(proposed(NEAR, [], ["8H"]), null);
});

test("a plain lie is given the rank that is held most", () => {
  assert.equal(propose(NEAR, "2C", "8H 9S 9D"), "9");
});

test("a lie with none of the ranks in hand is not always given the same one", () => {
  const given = ["2C", "3C", "4C"].map((card) => propose(NEAR, card));
  assert.deepEqual(given.sort(), NEAR);
});

test("the next rank is the first that is not due now, and a joker is always true", () => {
  const view = { rules: { order: "up" }, phase: "challenge", next_ranks: ["4"] };
  const due = (can) => dueRanks({ ...view, you: { can, coming: ["4", "7", "T"] } }, null);
  assert.deepEqual(due([]), { 4: "next" });
  assert.deepEqual(due(["play_next"]), { 4: "now", X: "now", 7: "next" });
});
