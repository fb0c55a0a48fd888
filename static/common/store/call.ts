// A call as it is staged: how much hangs on it, and how long its suspense may therefore last.

import type { View } from "../generated/types";

export type Stakes = keyof typeof STAGING;
export type Times = ReturnType<typeof revealTimes>;

/** But for its cards, it is the same for a lie and a true play. */
export interface Call {
  challenger: number;
  /** To be turned over one by one, at their `times`. */
  cards: string[];
  /** The most cards of the pile that whoever is wrong can pick up. */
  atStake: number;
  /** Whether cards hang on it. In a Showdown, a dish does. */
  forCards: boolean;
  stakes: Stakes;
  times: Times;
  /** When a caller who was right hands cards over, if the rules have them. */
  paidAt: number;
  /** When the pile sets off for whoever was wrong. */
  takenAt: number;
  /** When any of it that nobody has to take is swept away. */
  sweptAt: number;
}

const FLIP_MS = 450;
/** The shares of the time after a verdict that pass before each thing that follows from it. */
const AFTERWARDS = { taken: 0.12, paid: 0.4, swept: 0.6 };
/** The smallest piles that count as a big one and a huge one. */
const BIG = 8;
const HUGE = 20;
/** The most of the suspense that may pass before the first card turns. */
const OPENING_SHARE = 0.65;

/** `share` is how much of a reveal may pass before its verdict. The rest is for taking it in. */
const STAGING = {
  none: { openingMs: 600, share: 0.5 },
  small: { openingMs: 900, share: 0.5 },
  big: { openingMs: 1300, share: 0.56 },
  huge: { openingMs: 1800, share: 0.62 },
  last: { openingMs: 1800, share: 0.62 },
};

/** @param view As it was sent. */
export function callOf(view: View): Call | null {
  if (!view.reveal || !view.stakes) return null;
  const { challenger, cards } = view.reveal;
  const totalMs = view.ms_total || 0;
  const atStake = Math.max(view.stakes.liar_takes, view.stakes.caller_takes);
  const forCards = !view.showdown;
  const stakes = !forCards ? "big" : view.last_play ? "last" : stakesOf(atStake);
  const times = revealTimes(cards.length, totalMs, stakes);
  const [takenAt, paidAt, sweptAt] = [AFTERWARDS.taken, AFTERWARDS.paid, AFTERWARDS.swept].map(
    (share) => times.verdictAt + (totalMs - times.verdictAt) * share,
  );
  return { challenger, cards, atStake, forCards, stakes, times, takenAt, paidAt, sweptAt };
}

function stakesOf(cards: number) {
  if (cards >= HUGE) return "huge";
  return cards >= BIG ? "big" : "small";
}

/** When each card of a reveal starts to flip and when its verdict lands, from its start. */
export function revealTimes(cards: number, totalMs: number, stakes: Stakes = "none") {
  const suspenseMs = totalMs * STAGING[stakes].share;
  const openingMs = Math.min(STAGING[stakes].openingMs, suspenseMs * OPENING_SHARE);
  const flipMs = Math.min(FLIP_MS, (suspenseMs - openingMs) / cards);
  const flipAt = (index: number) => openingMs + index * flipMs;
  return { flipAt, flipMs, verdictAt: flipAt(cards) };
}
