// The line under the middle of the table, which goes to the most pressing thing to say.

import { leaderLine } from "../../common/match/words.js";
import { Caption } from "../../common/show/caption.js";
import { RankStrip } from "../../common/table/turn.js";
import { t } from "../../common/text/i18n.js";
import { Fit } from "../../common/ui/fit.js";
import { html } from "../../common/ui/preact.js";
import { requestOf, troubleOf } from "../notices.js";

/** @import { View } from "../../common/link/view" */
/** @import { Show } from "../show" */

/** @param {{show: Show}} props */
export const Strip = ({ show }) =>
  html`<div class="tv-strip">${requestOf(show) || line(show)}</div>`;

/** @param {Show} show */
function line(show) {
  const { view, caption, call } = show;
  if (troubleOf(show)) return null;
  if (caption) return html`<${Caption} remark=${caption} view=${view} />`;
  if (call) return null;
  if (view.last_lap) return lastLap(view);
  if (view.match && view.match.final) {
    const hasBegun = view.claim !== null || view.recent.length > 0;
    return banner(hasBegun ? leaderLine(view.match) : t("match.final_on"));
  }
  if (view.taught) return banner(t("table.taught"));
  return html`<${RankStrip} view=${view} />`;
}

/** @param {View} view */
const lastLap = ({ match }) =>
  banner(
    match && match.final
      ? [t("table.last_lap.brief"), " ", leaderLine(match)]
      : t("table.last_lap"),
  );

/** @param {unknown} words */
const banner = (words) => html`<${Fit} class="tv-banner">${words}<//>`;
