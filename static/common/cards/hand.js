// A hand as a list: the order that the table keeps it in, and taking cards out of it.

import { RANKS } from "../link/facts.js";

const SUITS = "SHDC";

/** @param {string[]} cards By rank and then by suit. A joker has neither, and comes last. */
export const inOrder = (cards) => cards.slice().sort((one, other) => keyOf(one) - keyOf(other));

/** @param {string} card */
function keyOf([rank, suit]) {
  if (!RANKS.includes(rank)) return RANKS.length * SUITS.length;
  return RANKS.indexOf(rank) * SUITS.length + SUITS.indexOf(suit);
}

/** @type {(hand: string[], cards: string[]) => string[]} One copy goes for each one named. */
export function without(hand, cards) {
  const left = hand.slice();
  cards.forEach((card) => left.splice(left.indexOf(card), 1));
  return left;
}
