// The running order after a game: the winner's moment, the recap, then the standings.

import { revealTimes, useRedrawIn } from "../table/timing.js";
import { CELEBRATION_MS, RECAP_MS } from "../link/facts.js";

/** @import { View } from "../link/view" */

/** The winner has the screen alone for this long, before an unchallenged last play turns over. */
const APPLAUSE_MS = 1500;

/** @param {View} view */
const endingLeft = (view) => (view.recap_ms_left || 0) - (performance.now() - view.receivedAt);

/** @param {View} view How long ago the game ended. */
export const endingGone = (view) => RECAP_MS + CELEBRATION_MS - endingLeft(view);

/**
 * The screen that the ending has reached, or null unless the game is over.
 * @param {View} view
 */
export function useEnding(view) {
  const left = view.phase === "over" ? endingLeft(view) : 0;
  useRedrawIn(left > RECAP_MS ? left - RECAP_MS : left > 0 ? left : null);
  if (view.phase !== "over") return null;
  if (left > RECAP_MS) return "celebration";
  return left > 0 ? "recap" : "standings";
}

/**
 * As `revealTimes`, for the last play that is turned over during the celebration.
 * @param {number} cards
 */
export function lastPlayTimes(cards) {
  const { flipAt, flipMs, verdictAt } = revealTimes(cards, CELEBRATION_MS - APPLAUSE_MS);
  return {
    flipAt: (/** @type {number} */ index) => APPLAUSE_MS + flipAt(index),
    flipMs,
    verdictAt: APPLAUSE_MS + verdictAt,
  };
}
