// How long a phone keeps a finished match, which the table drops as soon as its host moves on.

/** @import { Match, View } from "../../common/link/view" */

/** @param {View} view The match that has just been played out, while the table still shows it. */
export const finishedMatch = ({ match, demo_ms }) =>
  match && match.over && demo_ms === null ? match : null;

/**
 * A podium stays until it is closed, or until a turn begins for anyone on this phone.
 * @param {{view: View, household: unknown}} phone As it is put up. A turn that is already on does
 *   not count, or the podium could not be opened during one.
 * @returns {(now: {view: View}) => boolean}
 */
export const untilOwnTurn =
  ({ view: then, household }) =>
  ({ view: { you, phase, turn, to_play, seats } }) => {
    if (!you || phase !== "play" || to_play === null) return true;
    if (then.phase === "play" && turn === then.turn) return true;
    // A view does not say who shares with whom, so any sharer's turn may be one for this phone.
    return to_play !== you.seat && !(household && seats[to_play].shared);
  };
