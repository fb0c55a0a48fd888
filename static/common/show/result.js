// Who won, by the result. It still names a winner who has since left their seat.

/** @import { View } from "../link/view" */

/** @param {View} view Nobody, if the game was ended before anyone played. */
export const winnersOf = ({ result }) =>
  result && result.counted ? result.players.filter(({ place }) => place === 1) : [];
