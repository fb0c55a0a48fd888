// Who won, by the result. It still names a winner who has since left their seat.

import type { View } from "../link/view";

/** Nobody, if the game was ended before anyone played. */
export const winnersOf = ({ result }: View) =>
  result && result.counted ? result.players.filter(({ place }) => place === 1) : [];
