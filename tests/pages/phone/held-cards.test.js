import assert from "node:assert/strict";
import { test } from "vitest";

import { heldCards } from "../../../static/phone/hand/held-cards";

const held = (hand, pickedUp, ids = []) =>
  heldCards({ hand: hand.split(" "), picked_up: pickedUp.split(" ") }, ids);
const marked = (cards, mark) => cards.map((card) => card[mark]);

test("only the cards that came from the pile are marked as fresh", () => {
  assert.deepEqual(marked(held("AS 4H 9C", "4H"), "came"), [null, "fresh", null]);
});

test("a picked card stays picked, and old, when its twin is picked up", () => {
  const [{ id }] = held("7H", "");
  const cards = held("7H 7H", "7H", [id]);
  assert.deepEqual(marked(cards, "picked"), [true, false]);
  assert.deepEqual(marked(cards, "came"), [null, "fresh"]);
});

test("each of four jokers can be picked by itself", () => {
  const cards = held("XX XX XX XX", "XX XX");
  assert.equal(new Set(marked(cards, "id")).size, 4);
  assert.deepEqual(marked(cards, "came"), [null, null, "fresh", "fresh"]);
});

test("a card from the caller is told from its twin from the pile", () => {
  const cards = heldCards({ hand: ["7H", "7H"], picked_up: ["7H", "7H"] }, [], ["7H"]);
  assert.deepEqual(marked(cards, "came"), ["fresh", "got"]);
});
