// The running order after a game: the winner's moment, the recap, then the standings.
// Within a match the recap is brief, and after its final a ceremony takes the recap's place.

import { revealTimes, useRedrawIn } from "../table/timing.js";
import { CELEBRATION_MS, RECAP_MS } from "../link/facts.js";

/** @import { View } from "../link/view" */

/** The winner has the screen alone for this long, before an unchallenged last play turns over. */
const APPLAUSE_MS = 1500;

export const BRIEF_RECAP_MS = 17000;

/** @param {View} view Whether the game that has just ended gave points. */
export const gavePoints = ({ match }) =>
  match !== null && match.standings.some(({ gained }) => gained !== null);

/** @param {View} view */
const endingLeft = (view) => (view.recap_ms_left || 0) - (performance.now() - view.receivedAt);

/** @param {View} view How long ago the game ended. */
export const endingGone = (view) => RECAP_MS + CELEBRATION_MS - endingLeft(view);

/**
 * The screen that the ending has reached, or null unless the game is over.
 * @param {View} view
 */
export function useEnding(view) {
  const isFinal = view.match !== null && view.match.over;
  const lastsMs = gavePoints(view) && !isFinal ? BRIEF_RECAP_MS : RECAP_MS;
  const gone = view.phase === "over" ? endingGone(view) : Infinity;
  const changesAt = [CELEBRATION_MS, CELEBRATION_MS + lastsMs].find((atMs) => gone < atMs);
  useRedrawIn(changesAt ? changesAt - gone : null);
  if (view.phase !== "over") return null;
  if (gone < CELEBRATION_MS) return "celebration";
  if (!changesAt) return "standings";
  return isFinal ? "ceremony" : "recap";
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
