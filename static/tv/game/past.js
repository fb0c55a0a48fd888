// What came of a turn, in one line that is true under any house rules.

import { claimWords } from "../../common/table/claim-words.js";
import { about } from "../../common/text/names.js";
import { html } from "../../common/ui/preact.js";

/** @import { PastTurn, Seat } from "../../common/link/view" */

/** @param {PastTurn} past Whoever picked up, or else whoever had the turn. */
export const subjectOf = ({ seat, challenger, lie }) =>
  challenger === null || lie ? seat : challenger;

/** @type {(past: PastTurn, seats: Seat[]) => unknown} */
export function pastText(past, seats) {
  const { rank, count, challenger, lie, taken, paid } = past;
  const { name } = seats[subjectOf(past)];
  if (rank === null) return about("table.news.passed", name);
  if (challenger === null)
    return about("table.news.said", name, { claim: claimWords({ count, rank }) });
  if (!paid) return about(lie ? "table.news.lie" : "table.news.truth", name, { count: taken });
  const caller = html`<bdi>${seats[challenger].name}</bdi>`;
  return about("table.news.paid", name, { count: taken, paid, caller });
}
