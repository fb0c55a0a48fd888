// The line under the middle of the table, which goes to the most pressing thing to say.

import { Caption } from "../../common/table/caption.js";
import { RankStrip } from "../../common/table/turn.js";
import { t } from "../../common/text/i18n.js";
import { Fit } from "../../common/ui/fit.js";
import { html } from "../../common/ui/preact.js";
import { requestOf, troubleOf } from "../notices.js";

/** @import { Show } from "../show" */

/** @param {{show: Show}} props */
export const Strip = ({ show }) =>
  html`<div class="tv-strip">${requestOf(show) || line(show)}</div>`;

/** @param {Show} show */
function line(show) {
  const { view, remark, suspense } = show;
  if (troubleOf(show) || suspense) return null;
  if (remark) return html`<${Caption} remark=${remark} view=${view} />`;
  if (view.reveal) return null;
  if (view.last_lap) return banner(t("table.last_lap"));
  if (view.taught) return banner(t("table.taught"));
  return html`<${RankStrip} view=${view} />`;
}

/** @param {unknown} words */
const banner = (words) => html`<${Fit} class="tv-banner">${words}<//>`;
