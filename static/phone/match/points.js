// A match between its games, and at its end: your own points, the standings, and the podium.

import { Awards } from "../../common/match/honours.js";
import { Podium } from "../../common/match/podium.js";
import { Scoreboard } from "../../common/match/scoreboard.js";
import { championLine, headline, lineText, stakeLine } from "../../common/match/words.js";
import { t } from "../../common/text/i18n.js";
import { lazy } from "../../common/ui/lazy.js";
import { html } from "../../common/ui/preact.js";
import { Section } from "../parts/controls.js";

/** @import { Gained, Line, Match, MatchStanding } from "../../common/link/view" */
/** @import { Joined } from "../phone" */

const PictureSheet = lazy(() => import("./picture.js").then((module) => module.PictureSheet));

/** @param {{phone: Joined, match: Match}} props After at least one game. */
export function MatchPoints({ phone, match }) {
  const { view, ending } = phone;
  const own = match.standings.find(({ id }) => id === view.you.id);
  if (match.over) return html`<${Finish} ...${{ phone, match, own }} />`;
  const stake = stakeLine(match, view);
  // With no TV the points are counted on here, once the recap has given the screen back.
  const counts = view.show.on_phones && ending !== null && ending.part === "standings";
  return html`${own && html`<${OwnPoints} own=${own} />`}
    <${Section} title=${headline(match)}>
      ${stake && html`<p class="stake">${stake}</p>`}
      ${match.final && html`<p>${t("match.double")}</p>`}
      <div class="table-pieces on-phone">
        <${Scoreboard} key=${counts} view=${view} match=${match} settled=${!counts} />
      </div>
    <//>`;
}

/** @param {{own: MatchStanding}} props */
const OwnPoints = ({ own: { gained, points, place, start } }) =>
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

/** @param {{phone: Joined, match: Match, own?: MatchStanding}} props */
function Finish({ phone, match, own }) {
  const { view, ending } = phone;
  if (ending && !ending.championTold) {
    return html`<${Section} title=${t("match.title.podium")}>
      ${!view.show.on_phones && html`<p>${t("look_up")}</p>`}
    <//>`;
  }
  return html`<${Section} title=${championLine(match)}>
      <div class="table-pieces on-phone"><${Podium} match=${match} /></div>
      ${own && own.line && html`<${OwnLine} line=${own.line} />`}
      <button class="button gold" onClick=${() => phone.open(PictureSheet, { match })}>${t("picture")}</button>
    <//>
    ${own && html`<${OwnPoints} own=${own} />`}
    <div class="table-pieces on-phone stack">
      <${Scoreboard} view=${view} match=${match} settled />
      ${(!ending || ending.awardsTold) && html`<${Awards} match=${match} />`}
    </div>`;
}

/** @param {{line: Line}} props */
function OwnLine({ line }) {
  const { title, why } = lineText(line);
  return html`<p class="own-award own-line"><span class="shout">${title}</span> ${why}</p>`;
}
