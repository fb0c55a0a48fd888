// Where every card lies after each step of a replay.

import { inOrder, without } from "../../common/cards/hand";
import type { Move, Replay, Step } from "../../common/generated/types";

/** The table after one step, or at the deal or the end. */
export interface Frame {
  step: Step | { is: "deal" } | { is: "end" };
  cards: Record<Move["to"], string[]>;
  plays: number;
  /** The seats that wear a pie. */
  pied: number[];
}

/** The deal, each step, and the end. */
export function framesOf(game: Replay): Frame[] {
  let frame: Frame = { step: { is: "deal" }, cards: dealt(game.hands), plays: 0, pied: [] };
  const frames = [frame];
  for (const step of game.steps) {
    let cards = "move" in step ? moved(frame.cards, step.move) : frame.cards;
    if (step.is === "round") cards = dealt(step.hands);
    const pied = step.is === "knock_out" ? [...frame.pied, step.seat] : frame.pied;
    frame = { step, cards, pied, plays: step.is === "play" ? step.play + 1 : frame.plays };
    frames.push(frame);
  }
  return [...frames, { ...frame, step: { is: "end" } }];
}

export const isLie = (game: Replay, { step }: Frame) =>
  step.is === "play" && game.plays[step.play].lie;

function dealt(hands: string[][]) {
  const cards: Frame["cards"] = { pile: [], retired: [] };
  hands.forEach((hand, seat) => (cards[seat] = hand));
  return cards;
}

function moved(before: Frame["cards"], { cards, from, to }: Move) {
  const joined = before[to].concat(cards);
  return {
    ...before,
    [from]: without(before[from], cards),
    [to]: to === "pile" ? joined : inOrder(joined),
  };
}
