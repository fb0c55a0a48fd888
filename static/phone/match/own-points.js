// Your own points in a match, and where the latest of them came from.

import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";

/** @import { Gained, MatchStanding } from "../../common/link/view" */

/** @param {{own: MatchStanding}} props */
export const OwnPoints = ({ own: { gained, points, place, start } }) =>
  html`<section class="panel own-points">
    ${gained && html`<p class="shout gain">+${gained.points}</p>`}
    <div class="grows">
      <h2 class="shout">${t("points.own", { count: points, place })}</h2>
      ${gained && sources(gained).map((source) => html`<small>${source}</small>`)}
      ${start > 0 && html`<small>${t("points.start", { count: start })}</small>`}
    </div>
  </section>`;

/** @param {Gained} gained */
const sources = ({ ahead_of, out_first, doubled }) =>
  [
    ahead_of ? t("points.ahead", { count: ahead_of }) : t("points.none"),
    out_first && t("points.out"),
    doubled && t("points.doubled"),
  ].filter(Boolean);
