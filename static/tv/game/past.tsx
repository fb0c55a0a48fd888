// What came of a turn, in one line that is true under any house rules.

import { claimWords } from "../../common/table/claim-words";
import { about } from "../../common/text/names";

import type { PastTurn, Seat } from "../../common/link/view";

/** Whoever picked up, or else whoever had the turn. */
export const subjectOf = ({ seat, challenger, lie }: PastTurn) =>
  challenger === null || lie ? seat : challenger;

export function pastText(past: PastTurn, seats: Seat[]): unknown {
  const { rank, count, challenger, lie, taken, paid } = past;
  const { name } = seats[subjectOf(past)];
  if (rank === null) return about("table.news.passed", name);
  if (challenger === null)
    return about("table.news.said", name, { claim: claimWords({ count, rank }) });
  if (!paid) return about(lie ? "table.news.lie" : "table.news.truth", name, { count: taken });
  const caller = <bdi>{seats[challenger].name}</bdi>;
  return about("table.news.paid", name, { count: taken, paid, caller });
}
