// A call in words: what hangs on it, and what came of it, under whatever rules are in force.

import { msGone } from "../store/timer.js";
import { t } from "../text/i18n.js";
import { about } from "../text/names.js";
import { html } from "../ui/preact.js";

/** @import { Reveal, Stakes, View } from "../link/view" */
/** @import { Call } from "../store/call.js" */

/** @param {Stakes} stakes How many cards each of the two gains by being wrong. */
export const costsOf = (stakes) => ({
  lie: stakes.liar_takes + stakes.caller_pays,
  wrong: stakes.caller_takes,
});

/** @param {Pick<View, "stakes" | "last_play">} view */
export function stakesText({ stakes, last_play }) {
  if (!stakes) return "";
  const { lie, wrong } = costsOf(stakes);
  const costs =
    lie === wrong ? t("table.at_stake", { count: lie }) : t("table.costs", { lie, wrong });
  return last_play ? `${t("table.all_at_stake")} ${costs}` : costs;
}

/** @param {boolean} lie */
export const verdictOf = (lie) => ({
  lie,
  stamp: t(lie ? "table.verdict.lie" : "table.verdict.truth"),
});

/** @type {(view: View, call: Call) => number} How many cards the caller has handed over so far. */
export const paidSoFar = (view, call) =>
  view.reveal && msGone(view) >= call.paidAt ? view.reveal.paid : 0;

/** @type {(view: View, reveal: Reveal) => unknown[]} */
export function pickupText({ seats }, { lie, challenger, taker, taken }) {
  const caller = html`<bdi>${seats[challenger].name}</bdi>`;
  return about(lie ? "table.caught" : "table.called_wrong", seats[taker].name, {
    caller,
    count: taken,
  });
}

/** @type {(view: View, reveal: Reveal) => unknown[]} */
export function paybackText({ seats }, { challenger, taker, paid }) {
  const caller = html`<bdi>${seats[challenger].name}</bdi>`;
  return about("table.paid", seats[taker].name, { caller, count: paid });
}

/** @type {(view: View, call: Call) => unknown} */
function dishText({ reveal, seats, table_calls }, { challenger }) {
  if (reveal) return about("showdown.must_lift", seats[reveal.taker].name);
  return table_calls
    ? about("showdown.table_called", seats[challenger].name)
    : t("showdown.stakes");
}

/** @type {(view: View, call: Call) => unknown} The one line that goes with each moment of a call. */
export function callText(view, call) {
  if (!call.forCards) return dishText(view, call);
  if (!view.reveal) return stakesText(view);
  return (paidSoFar(view, call) ? paybackText : pickupText)(view, view.reveal);
}
