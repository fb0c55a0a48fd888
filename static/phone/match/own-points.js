// Your own points in a match, and where the latest of them came from.

import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";

/** @import { Gained, Match, MatchStanding } from "../../common/link/view" */
/** @import { Joined } from "../phone" */

/** @param {{phone: Joined, match: Match}} props On a shared phone, those of each person, by name. */
export const OwnPoints = ({ phone, match }) =>
  ownStandings(phone, match).map(
    (own) => html`<${OnePersons} own=${own} name=${phone.sharers && own.name} />`,
  );

/** @type {(phone: Joined, match: Match) => MatchStanding[]} */
export const ownStandings = ({ everyone }, { standings }) =>
  standings.filter(({ id }) => everyone.some(({ view }) => view.you.id === id));

/** @param {{own: MatchStanding, name: string | null}} props */
const OnePersons = ({ own: { gained, points, place, start }, name }) =>
  html`<section class="panel own-points">
    ${gained && html`<p class="shout gain">+${gained.points}</p>`}
    <div class="grows">
      ${name && html`<bdi>${name}</bdi>`}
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
