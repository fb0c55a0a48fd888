// What a mixed match has to say of its next game.

/** @import { Match, View } from "../link/view" */

/**
 * The match, while it is the match and not the host that settles the game which is next or on.
 * @param {View} view
 * @returns {Match | null}
 */
export const mixing = ({ match }) =>
  match && match.mix && !match.over && (match.played > 0 || match.final) ? match : null;

/** @param {View} view The standing of whoever has yet to pick the next game. */
export const pickerOf = ({ match }) =>
  (match && match.standings.find(({ id }) => id === match.picker)) || null;

/**
 * Whether such a game has been dealt, and nobody has played. The host may deal before anyone has
 * read its title card, so it is shown again here.
 * @param {View} view
 */
export const isOpening = (view) =>
  mixing(view) !== null && view.phase === "play" && view.pile === 0 && view.recent.length === 0;
