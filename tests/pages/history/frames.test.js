import assert from "node:assert/strict";
import { test } from "vitest";

import { framesOf } from "../../../static/history/replay/frames";

const GAME = {
  hands: [
    ["2H", "2H", "XX"],
    ["AD", "KS"],
  ],
  steps: [
    { is: "play", seat: 0, play: 0, move: { cards: ["XX", "2H"], from: 0, to: "pile" } },
    { is: "challenge", seat: 1, play: 0, move: { cards: ["XX", "2H"], from: "pile", to: 1 } },
  ],
};

test("playing one of two equal cards leaves the other in the hand", () => {
  const { cards, plays } = framesOf(GAME)[1];
  assert.deepEqual([cards[0], cards.pile, plays], [["2H"], ["XX", "2H"], 1]);
});

test("a new round gathers every card in, and the hands follow its deal", () => {
  const steps = [GAME.steps[0], { is: "round", hands: [["QS"], []] }];
  assert.deepEqual(framesOf({ ...GAME, steps })[2].cards, {
    0: ["QS"],
    1: [],
    pile: [],
    retired: [],
  });
});

test("a pickup is sorted into the taker's hand, jokers last, and the deal stays as it was", () => {
  const frames = framesOf(GAME);
  assert.deepEqual(frames[2].cards[1], ["AD", "2H", "KS", "XX"]);
  assert.deepEqual(frames[0].cards[1], ["AD", "KS"]);
  assert.equal(frames[3].step.is, "end");
});
