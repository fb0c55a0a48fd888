// Where every card lies after each step of a replay.

import { inOrder, without } from "../common/cards/hand.js";

/** @import { Move, Replay } from "../common/link/replay" */
/** @import { Frame } from "./replay" */

/**
 * The deal, each step, and the end.
 * @param {Replay} game
 * @returns {Frame[]}
 */
export function framesOf(game) {
  /** @type {Frame} */
  let frame = { step: { is: "deal" }, cards: dealt(game.hands), plays: 0 };
  const frames = [frame];
  for (const step of game.steps) {
    let cards = "move" in step ? moved(frame.cards, step.move) : frame.cards;
    if (step.is === "round") cards = dealt(step.hands);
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

/** @param {string[][]} hands */
function dealt(hands) {
  /** @type {Frame["cards"]} */
  const cards = { pile: [], retired: [] };
  hands.forEach((hand, seat) => (cards[seat] = hand));
  return cards;
}

/**
 * @param {Frame["cards"]} before
 * @param {Move} move
 */
function moved(before, { cards, from, to }) {
  const joined = before[to].concat(cards);
  return {
    ...before,
    [from]: without(before[from], cards),
    [to]: to === "pile" ? joined : inOrder(joined),
  };
}
