// Where every card lies after each step of a replay.

import { JOKER, RANKS } from "../common/text/words.js";

/** @import { Frame, Move, Replay } from "./replay" */

/**
 * The deal, each step, and the end.
 * @param {Replay} game
 * @returns {Frame[]}
 */
export function framesOf(game) {
  /** @type {Frame} */
  let frame = { step: { is: "deal" }, cards: { pile: [], retired: [] }, plays: 0 };
  Object.assign(frame.cards, game.hands);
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

/** @param {string} card */
const sortKey = (card) =>
  card === JOKER ? RANKS.length * 4 : RANKS.indexOf(card[0]) * 4 + "SHDC".indexOf(card[1]);
