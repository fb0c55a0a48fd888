// A turn as the pages know it, whether it is past or still being played, and what hangs on it.

import type { PastTurn, Stakes, View } from "../generated/types";
import type { Shown } from "../store/store";

export type Turn = PastTurn;
/** One whose call has had its verdict. */
export type Judged = Turn & { challenger: number; wrong: number };

export const isJudged = (turn: Turn): turn is Judged =>
  turn.challenger !== null && turn.wrong !== null;

/** The turn with an open claim, as far as the room has been shown it. */
export function liveTurn({ view, call }: Pick<Shown, "view" | "call">): Turn | null {
  const { claim, reveal, turn, table_calls } = view;
  const { lie = null, taker = null, taken = 0, paid = 0, swept = 0 } = reveal ?? {};
  const challenger = call?.challenger ?? null;
  const by_table = table_calls && call !== null;
  return (
    claim && {
      ...claim,
      turn,
      challenger,
      by_table,
      lie,
      wrong: taker,
      taken,
      paid,
      swept,
      pie: null,
    }
  );
}

/** Whoever was wrong, or else whoever had the turn. */
export const subjectOf = ({ seat, wrong }: Turn) => wrong ?? seat;

/** How many cards the claimant gains by a lie, and the caller by being wrong. */
export const costsOf = (stakes: Stakes) => ({
  lie: stakes.liar_takes + stakes.caller_pays,
  wrong: stakes.caller_takes,
});

/** What a call from that seat would bring. A cushion or a small hand lowers it. */
export const stakesFor = ({ stakes, lower_stakes }: View, caller: number) =>
  lower_stakes.find(({ seat }) => seat === caller) ?? stakes;

/** Whether any call simply sends the whole pile to whoever is wrong. */
export const isWholePile = ({ stakes, lower_stakes, pile }: View) =>
  [stakes, ...lower_stakes].every(
    (each) => each && costsOf(each).lie === pile && each.caller_takes === pile && !each.caller_pays,
  );

/** One figure, or the least and the most of several, as in "3–5". */
export function span(counts: number[]) {
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  return least === most ? String(most) : `${least}–${most}`;
}
