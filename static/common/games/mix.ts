// What a mixed match has to say of its next game.

import type { Match, View } from "../link/view";

/** The match, while it is the match and not the host that settles the game which is next or on. */
export const mixing = ({ match }: View): Match | null =>
  match && match.mix && !match.over && (match.played > 0 || match.final) ? match : null;

/** The standing of whoever has yet to pick the next game. */
export const pickerOf = ({ match }: View) =>
  (match && match.standings.find(({ id }) => id === match.picker)) || null;

/**
 * Whether such a game has been dealt, and nobody has played. The host may deal before anyone has
 * read its title card, so it is shown again here.
 */
export const isOpening = (view: View) =>
  mixing(view) !== null && view.phase === "play" && view.pile === 0 && view.recent.length === 0;
