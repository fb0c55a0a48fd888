// How long a phone keeps a finished match, which the table drops as soon as its host moves on.

import type { Match, View } from "../../common/link/view";

/** The match that has just been played out, while the table still shows it. */
export const finishedMatch = ({ match, demo_ms }: View) =>
  match && match.over && demo_ms === null ? match : null;

/**
 * A podium stays until it is closed, or until the table wants a move from anyone on this phone.
 * As it is put up. A turn that is already on does
 * not count, or the podium could not be opened during one.
 */
export const untilOwnTurn =
  ({
    view: then,
    household,
  }: {
    view: View;
    household: unknown;
  }): ((now: { view: View }) => boolean) =>
  ({ view: { you, phase, turn, awaited, forfeit, seats } }) => {
    const due = forfeit ? forfeit.seat : awaited;
    if (!you || due === null) return true;
    if (phase === then.phase && turn === then.turn) return true;
    // A view does not say who shares with whom, so any sharer's turn may be one for this phone.
    return due !== you.seat && !(household && seats[due].shared);
  };
