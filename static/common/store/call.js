// A call as it is staged: how much hangs on it, and how long its suspense may therefore last.

/** @import { View } from "../link/view" */
/** @typedef {keyof STAGING} Stakes */
/** @typedef {ReturnType<typeof revealTimes>} Times */

/**
 * But for its cards, it is the same for a lie and a true play.
 * @typedef {object} Call
 * @property {number} challenger
 * @property {string[]} cards To be turned over one by one, at their `times`.
 * @property {number} atStake The most cards of the pile that whoever is wrong can pick up.
 * @property {boolean} forCards Whether cards hang on it. In a Showdown, a dish does.
 * @property {Stakes} stakes
 * @property {Times} times
 * @property {number} paidAt When a caller who was right hands cards over, if the rules have them.
 * @property {number} takenAt When the pile sets off for whoever was wrong.
 * @property {number} sweptAt When any of it that nobody has to take is swept away.
 */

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

/**
 * @param {View} view As it was sent.
 * @returns {Call | null}
 */
export function callOf(view) {
  if (!view.reveal || !view.stakes) return null;
  const { challenger, cards } = view.reveal;
  const totalMs = view.ms_total || 0;
  const atStake = Math.max(view.stakes.liar_takes, view.stakes.caller_takes);
  const forCards = !view.round;
  const stakes = !forCards ? "big" : view.last_play ? "last" : stakesOf(atStake);
  const times = revealTimes(cards.length, totalMs, stakes);
  const [takenAt, paidAt, sweptAt] = [AFTERWARDS.taken, AFTERWARDS.paid, AFTERWARDS.swept].map(
    (share) => times.verdictAt + (totalMs - times.verdictAt) * share,
  );
  return { challenger, cards, atStake, forCards, stakes, times, takenAt, paidAt, sweptAt };
}

/** @param {number} cards */
function stakesOf(cards) {
  if (cards >= HUGE) return "huge";
  return cards >= BIG ? "big" : "small";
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
