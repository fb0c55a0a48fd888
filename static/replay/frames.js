// Where every card lies after each step of a replay.

import { RANKS } from "../common/link/facts.js";

/** @import { Frame, Move, Replay } from "./replay" */

const SUITS = "SHDC";

/**
 * The deal, each step, and the end.
 * @param {Replay} game
 * @returns {Frame[]}
 */
export function framesOf(game) {
  /** @type {Frame} */
  let frame = { step: { is: "deal" }, cards: { pile: [], retired: [] }, plays: 0 };
  game.hands.forEach((hand, seat) => (frame.cards[seat] = hand));
  const frames = [frame];
  for (const step of game.steps) {
    const cards = "move" in step ? moved(frame.cards, step.move) : frame.cards;
    frame = { step, cards, plays: step.is === "play" ? step.play + 1 : frame.plays };
    frames.push(frame);
  }
  return [...frames, { ...frame, step: { is: "end" } }];
}

/**
 * @param {Replay} game
 * @param {Frame} frame
 */
export const isLie = (game, { step }) => step.is === "play" && game.plays[step.play].lie;

/**
 * @param {Frame["cards"]} before
 * @param {Move} move
 */
function moved(before, { cards, from, to }) {
  const left = before[from].slice();
  cards.forEach((card) => left.splice(left.indexOf(card), 1));
  const joined = before[to].concat(cards);
  if (to !== "pile") joined.sort((one, other) => sortKey(one) - sortKey(other));
  return { ...before, [from]: left, [to]: joined };
}

/** @param {string} card By rank and then by suit. A joker has neither, and comes last. */
function sortKey([rank, suit]) {
  if (!RANKS.includes(rank)) return RANKS.length * SUITS.length;
  return RANKS.indexOf(rank) * SUITS.length + SUITS.indexOf(suit);
}
