// The cast, as it is offered to someone who has nobody else to play with.

import { CAST } from "../../common/generated/facts";
import type { View } from "../../common/generated/types";

/** Start then seats the cast as it deals. */
export const isAlone = (view: View) => view.next_players === 1 && view.offer_cast.length > 0;

export const castOf = (whos: string[]) => CAST.filter(({ who }) => whos.includes(who));

export const castNames = (whos: string[]) =>
  castOf(whos)
    .map(({ name }) => name)
    .join(" & ");
