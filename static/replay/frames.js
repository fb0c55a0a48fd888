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
  const joined = before[to].concat(cards);
  return {
    ...before,
    [from]: without(before[from], cards),
    [to]: to === "pile" ? joined : inOrder(joined),
  };
}
