// Showdown's demonstration as a list of frames. Three players show a round that ends in a lie caught
// and an empty dish, and another that ends in a wrong call and a pie. The brief one has one round.

import type { Lesson } from "../generated/types";
import type { Moment, Play } from "./parts";
import { stretched } from "./script";

/** Each step has its share of the time, and the line that is said over it. */
export type Turn = Play & { pile: number; dish?: number; steps: [string, number, string][] };
export type Frame = Moment & { turn: Turn; line: string };

export const DISHES = 6;
export const FIRST_HAND = ["AS", "KH", "KC", "QH", "XX"];

// prettier-ignore
const TURNS: Turn[] = [
  {
    lesson: "deal", seat: 0, rank: "Q", cards: [], lie: false, caller: null, pile: 0,
    steps: [["deal", 4.6, "deal"]],
  },
  {
    lesson: "truth", seat: 0, rank: "Q", cards: ["QH", "XX"], lie: false, caller: null, pile: 0,
    steps: [["look", 2.2, "truth"], ["say", 1.8, "truth"], ["decide", 3.8, "through"]],
  },
  {
    lesson: "caught", seat: 1, rank: "Q", cards: ["KD", "AC"], lie: true, caller: 2, pile: 2, dish: 1,
    steps: [
      ["look", 2, "through.then"], ["say", 1.2, "through.then"],
      ["decide", 1.6, "caught"], ["call", 1.8, "caught"],
      ["show", 1.6, "caught.then"], ["dishes", 1.6, "caught.then"], ["lifting", 2, "caught.then"],
      ["empty", 3.6, "empty"],
    ],
  },
  {
    lesson: "wrong", seat: 1, rank: "K", cards: ["KS", "KH"], lie: false, caller: 2, pile: 0, dish: 4,
    steps: [
      ["look", 1.6, "wrong"], ["say", 1.2, "wrong"], ["call", 1.6, "wrong"],
      ["show", 1.4, "wrong.then"], ["dishes", 1, "wrong.then"], ["lifting", 2, "wrong.then"],
      ["pie", 0.8, "wrong.then"], ["splat", 3, "pie"],
    ],
  },
  {
    lesson: "goal", seat: 0, rank: "K", cards: [], lie: false, caller: null, pile: 0,
    steps: [["win", 3.8, "goal"]],
  },
];

// prettier-ignore
const BRIEF: Turn[] = [
  TURNS[0],
  {
    lesson: "wrong", seat: 1, rank: "Q", cards: ["QH", "XX"], lie: false, caller: 2, pile: 0, dish: 4,
    steps: [
      ["say", 1, "brief.call"], ["decide", 1.4, "brief.call"], ["call", 1.8, "brief.call"],
      ["show", 1.6, "brief.lid"], ["dishes", 1.2, "brief.lid"], ["lifting", 1.8, "brief.lid"],
      ["pie", 0.7, "brief.lid"], ["splat", 2.6, "pie"],
    ],
  },
  TURNS[TURNS.length - 1],
];

export function framesOf({ ms, differs }: Lesson): Frame[] {
  const frames: Frame[] = [];
  let at = 0;
  (differs ? BRIEF : TURNS).forEach((turn, index) => {
    for (const [step, share, line] of turn.steps) {
      frames.push({ turn, step, line, index, pile: turn.pile, atMs: at, endMs: (at += share) });
    }
  });
  return stretched(frames, ms);
}
