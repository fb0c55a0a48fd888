// How much hangs on a reveal, and how long its suspense may therefore last.

/** @import { View } from "../link/view" */
/** @typedef {keyof STAGING} Stakes */

const FLIP_MS = 450;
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

/**
 * The same for a lie and a true play, whether or not the view shows the pickup yet.
 * @param {View} view
 * @returns {Stakes}
 */
export function stakesOf({ reveal, claim, seats, pile }) {
  if (!reveal || !claim) return "none";
  const pickedUp = pile === 0 && reveal.taker === claim.seat ? reveal.taken : 0;
  if (seats[claim.seat].cards === pickedUp) return "last";
  if (reveal.taken >= HUGE) return "huge";
  return reveal.taken >= BIG ? "big" : "small";
}

/**
 * When each card of a reveal starts to flip and when its verdict lands, from its start.
 * @param {number} cards
 * @param {number} totalMs
 * @param {Stakes} [stakes]
 */
export function revealTimes(cards, totalMs, stakes = "none") {
  const suspenseMs = totalMs * STAGING[stakes].share;
  const openingMs = Math.min(STAGING[stakes].openingMs, suspenseMs * OPENING_SHARE);
  const flipMs = Math.min(FLIP_MS, (suspenseMs - openingMs) / cards);
  /** @param {number} index */
  const flipAt = (index) => openingMs + index * flipMs;
  return { flipAt, flipMs, verdictAt: flipAt(cards) };
}
