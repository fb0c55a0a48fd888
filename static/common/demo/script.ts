// The demonstration as a list of frames, worked out from the table's rules. Three players show a true
// play, a lie that gets through, a lie caught, a wrong call, and a hand that proves a lie. The
// caught lie also shows any payback, and a pile that is too big to be picked up whole.
// Those who know another game see only the steps that show what is different.

import type { Lesson, Rules } from "../generated/types";

export interface Turn {
  lesson: string;
  seat: number;
  rank: string;
  cards: string[];
  lie: boolean;
  caller: number | null;
  /** The caller's own cards of the rank, where the lesson shows them. */
  proof: string[];
  /** How many cards the caller hands the liar, where the lesson shows it. */
  pays: number;
}
export type Step = "look" | "say" | "prove" | "call" | "show" | "take" | "pay" | "win";
export type Frame = {
  turn: Turn;
  step: Step;
  index: number;
  pile: number;
  swept: number;
  atMs: number;
  endMs: number;
};

export const PLAYERS = ["fox", "bear", "hare"];

/** The pile is picked up after the third and the fourth. */
const RANKS_CLAIMED: Record<Rules["order"], string> = {
  up: "A2345",
  down: "AKQJT",
  near: "78745",
  same: "77745",
};

/** Each step's share of the time. */
// prettier-ignore
const STEPS: Record<string, [Step, number][]> = {
  truth: [["look", 3.4], ["say", 3.2]],
  through: [["look", 3.4], ["say", 3.6]],
  caught: [["look", 1.6], ["say", 1.6], ["call", 1.8], ["show", 2], ["take", 2], ["pay", 3.4]],
  wrong: [["look", 1.4], ["say", 1.4], ["call", 1.4], ["show", 2], ["take", 2.2]],
  proof: [["say", 2], ["prove", 5], ["call", 1.4], ["show", 1.6]],
  goal: [["win", 4]],
};

export function turnsOf(rules: Rules, decks: number): Turn[] {
  const ranks = RANKS_CLAIMED[rules.order];
  const atMost = (count: number): number => Math.min(count, rules.max_cards || count);
  const two = atMost(2);
  const [honest, bluffed] = rules.pickup ? [atMost(3), atMost(3)] : [two, 1];
  const turn = (
    lesson: string,
    seat: number,
    cards: string[],
    caller: number | null = null,
  ): Turn => {
    const rank = ranks[Math.min(Object.keys(STEPS).indexOf(lesson), ranks.length - 1)];
    return {
      lesson,
      seat,
      rank,
      cards,
      caller,
      lie: cards.some(([own]) => own !== rank),
      proof: [],
      pays: 0,
    };
  };

  const everyCopy = Array.from({ length: 4 * decks }, (_, index) => ranks[4] + "SHDC"[index % 4]);
  const jokers = Array<string>(rules.jokers ? 2 * decks : 0).fill("XX");
  // One more than the claim leaves room for.
  const proof = [...everyCopy, ...jokers].slice(two - 1);
  // The fox was wrongly called, so where whoever is right leads, the fox does.
  const lastLiar = rules.lead === "winner" ? 0 : 1;
  return [
    turn("truth", 0, Array.from("SHD", (suit) => ranks[0] + suit).slice(0, honest)),
    turn("through", 1, ["9D", "JC", "4S"].slice(0, bluffed)),
    { ...turn("caught", 2, ["6C", "9H"].slice(0, two), 0), pays: rules.payback },
    turn("wrong", 0, [`${ranks[3]}D`, `${ranks[3]}C`].slice(0, two), 1),
    { ...turn("proof", lastLiar, ["8S", "6D"].slice(0, two), 2), proof },
    turn("goal", 0, []),
  ];
}

/** @param differs See `Lesson`. */
function stepsOf({ lesson, pays }: Turn, differs: string[] | null): [Step, number][] {
  const isNew = (...rules: string[]) => rules.some((rule) => differs?.includes(rule));
  const showsCall = isNew("game", "payback", "pickup");
  const brief: typeof STEPS = {
    truth: showsCall ? [["look", 3]] : STEPS.truth,
    through: isNew("order") ? [["look", 4.2]] : [],
    caught: showsCall
      ? [
          ["call", 3],
          ["show", 1.6],
          ["take", 2.4],
          ["pay", 3.4],
        ]
      : [],
    goal: [["win", 4.5]],
  };
  return ((differs ? brief : STEPS)[lesson] ?? []).filter(([step]) => step !== "pay" || pays > 0);
}

/** @returns `pile` is the cards under the turn's own, and `swept` those that nobody takes. */
export function framesOf(turns: Turn[], { pickup }: Rules, { ms, differs }: Lesson): Frame[] {
  const frames: Frame[] = [];
  let [pile, at, index] = [0, 0, 0];
  for (const turn of turns) {
    const whole = pile + turn.cards.length;
    const swept = pickup && turn.caller !== null ? Math.max(0, whole - pickup) : 0;
    const steps = stepsOf(turn, differs);
    for (const [step, share] of steps) {
      frames.push({ turn, step, index, pile, swept, atMs: at, endMs: (at += share) });
    }
    index += Math.sign(steps.length);
    pile = turn.caller === null ? whole : 0;
  }
  return stretched(frames, ms);
}

/** Frames that were timed in shares, made to last `ms` in all. */
export function stretched<F extends { atMs: number; endMs: number }>(frames: F[], ms: number): F[] {
  const scale = ms / frames[frames.length - 1].endMs;
  return frames.map((each) => ({ ...each, atMs: each.atMs * scale, endMs: each.endMs * scale }));
}

/** Whoever was wrong. */
export const takerOf = ({ lie, seat, caller }: Turn) => (lie ? seat : caller);
