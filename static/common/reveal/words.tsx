// A call in words: what hangs on it, and what came of it, under whatever rules are in force.

import type { Reveal, Stakes, View } from "../generated/types";
import type { Call } from "../store/call";
import { msGone } from "../store/timer";
import { t } from "../text/i18n";
import { about } from "../text/names";

/** How many cards each of the two gains by being wrong. */
export const costsOf = (stakes: Stakes) => ({
  lie: stakes.liar_takes + stakes.caller_pays,
  wrong: stakes.caller_takes,
});

function stakesText({ stakes, last_play }: Pick<View, "stakes" | "last_play">) {
  if (!stakes) return "";
  const { lie, wrong } = costsOf(stakes);
  const costs =
    lie === wrong ? t("table.at_stake", { count: lie }) : t("table.costs", { lie, wrong });
  return last_play ? `${t("table.all_at_stake")} ${costs}` : costs;
}

export const verdictOf = (lie: boolean) => ({
  lie,
  stamp: t(lie ? "table.verdict.lie" : "table.verdict.truth"),
});

/** How many cards the caller has handed over so far. */
export const paidSoFar = (view: View, call: Call): number =>
  view.reveal && msGone(view) >= call.paidAt ? view.reveal.paid : 0;

export function pickupText({ seats }: View, { lie, challenger, taker, taken }: Reveal) {
  const caller = <bdi>{seats[challenger].name}</bdi>;
  return about(lie ? "table.caught" : "table.called_wrong", seats[taker].name, {
    caller,
    count: taken,
  });
}

export function paybackText({ seats }: View, { challenger, taker, paid }: Reveal) {
  const caller = <bdi>{seats[challenger].name}</bdi>;
  return about("table.paid", seats[taker].name, { caller, count: paid });
}

function dishText({ reveal, seats, table_calls }: View, { challenger }: Call) {
  if (reveal) return about("showdown.must_lift", seats[reveal.taker].name);
  return table_calls
    ? about("showdown.table_called", seats[challenger].name)
    : t("showdown.stakes");
}

/** The one line that goes with each moment of a call. */
export function callText(view: View, call: Call) {
  if (!call.forCards) return dishText(view, call);
  if (!view.reveal) return stakesText(view);
  return (paidSoFar(view, call) ? paybackText : pickupText)(view, view.reveal);
}
