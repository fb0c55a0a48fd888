// A hand as a list: the order that the table keeps it in, and taking cards out of it.

import { RANKS } from "../generated/facts";

const SUITS = "SHDC";

/** By rank and then by suit. A joker has neither, and comes last. */
export const inOrder = (cards: string[]) =>
  cards.slice().sort((one, other) => keyOf(one) - keyOf(other));

function keyOf([rank, suit]: string) {
  if (!RANKS.includes(rank)) return RANKS.length * SUITS.length;
  return RANKS.indexOf(rank) * SUITS.length + SUITS.indexOf(suit);
}

/** One copy goes for each one named. */
export function without(hand: string[], cards: string[]): string[] {
  const left = hand.slice();
  cards.forEach((card) => left.splice(left.indexOf(card), 1));
  return left;
}
