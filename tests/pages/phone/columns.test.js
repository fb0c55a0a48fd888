import assert from "node:assert/strict";
import { test } from "vitest";

import { inOrder } from "../../../static/common/cards/hand";
import { RANKS } from "../../../static/common/generated/facts";
import {
  FINGERTIP,
  FIT,
  evenStacks,
  gridOf,
  layOut,
  ranksIn,
  stacksOf,
} from "../../../static/phone/hand/columns";

/** The most room that a hand has on each screen, as the browser's tests find it. */
const ANDROID = { width: 352, height: 358 };
const BOXES = [
  ANDROID,
  { width: 312, height: 286 },
  { width: 316, height: 272 },
  { width: 780, height: 610 },
];
const DECK = RANKS.flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));

function* hands(count, decks, many = 20) {
  let seed = count;
  const random = () => (seed = (seed * 48271) % 2147483647);
  for (let each = 0; each < many; each++) {
    const cards = decks === 1 ? [...DECK] : [...DECK, ...DECK, "XX", "XX", "XX", "XX"];
    yield inOrder(Array.from({ length: count }, () => cards.splice(random() % cards.length, 1)[0]));
  }
}

const gridFor = (box, jokers = false, game = "shed") => gridOf(ranksIn({ game, jokers }), box);
const laid = (hand, box, jokers) => layOut(stacksOf(hand), box, gridFor(box, jokers));

const overlap = (one, other) =>
  one.left < other.left + other.width &&
  other.left < one.left + one.width &&
  one.top < other.top + other.height &&
  other.top < one.top + one.height;

test("every card has a fingertip of its own, and no rank breaks across rows", () => {
  for (const box of BOXES) {
    for (const hand of [1, 5, 13, 26, 40, 108].flatMap((count) => [...hands(count, 2, 8)])) {
      const { columns, height, fit } = laid(hand, box, true);
      const places = columns.flatMap((column) => column.places);
      assert.deepEqual(
        columns.flatMap(({ rank, places: own }) => own.map(() => rank)),
        hand.map(([rank]) => rank),
      );
      assert.ok(places.every((place) => Math.min(place.width, place.height) >= FINGERTIP));
      assert.ok(places.every(({ left, width }) => left >= 0 && left + width <= box.width));
      assert.ok(
        places.every((one, at) => places.slice(0, at).every((other) => !overlap(one, other))),
      );
      assert.equal(height > box.height, fit === FIT.scrolls);
      for (const { places: own } of columns) {
        const heads = own.filter(({ left }, at) => !at || left !== own[at - 1].left);
        assert.ok(heads.every(({ top }) => top === own[0].top));
      }
    }
  }
});

test("at 360 x 640, forty cards of one deck lie in a single column a rank", () => {
  for (const hand of hands(40, 1)) assert.ok(laid(hand, ANDROID).fit <= FIT.tucked);
});

test("at 360 x 640, forty cards of two decks need no scrolling", () => {
  for (const hand of hands(40, 2, 100)) assert.ok(laid(hand, ANDROID, true).fit < FIT.scrolls);
});

test("a rank is in the same column whatever else is held, and in the same row of a usual hand", () => {
  for (const box of BOXES) {
    const heads = (hand) => laid(hand, box).columns.map(({ places, foot }) => places[0] ?? foot);
    const first = heads(["AS"]);
    for (const hand of [2, 5, 13, 18].flatMap((count) => [...hands(count, 1)])) {
      const isUsual = stacksOf(hand).every(({ count }) => count <= 2);
      const at = ({ left, top }) => (isUsual ? [left, top] : left);
      assert.deepEqual(heads(hand).map(at), first.map(at));
    }
  }
});

test("a Showdown's four columns are large", () => {
  const { ranks, width } = gridFor(ANDROID, true, "showdown");
  assert.deepEqual([ranks.join(""), width > 80], ["AQKX", true]);
});

test("a hand that is face down has every card, in a shape that its size alone decides", () => {
  for (const count of [1, 14, 15, 108]) {
    assert.equal(
      layOut(evenStacks(count, gridFor(ANDROID)), ANDROID, gridFor(ANDROID)).columns.flatMap(
        ({ places }) => places,
      ).length,
      count,
    );
  }
});
