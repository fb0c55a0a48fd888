// A match on the TV: the points between its games, and the ceremony at its end.

import { MAX_SEATS } from "../../common/link/facts.js";
import { Ceremony, Encore } from "../../common/match/ceremony.js";
import { Scoreboard } from "../../common/match/scoreboard.js";
import { headline, stakeLine } from "../../common/match/words.js";
import { Caption } from "../../common/show/caption.js";
import { t } from "../../common/text/i18n.js";
import { Fit } from "../../common/ui/fit.js";
import { classes, html } from "../../common/ui/preact.js";
import { BetweenGames, LookingBack } from "../lobby/between.js";
import { nextStep } from "../lobby/next-step.js";
import { noticeOf } from "../notices.js";
import { Applause } from "./celebration.js";
import { Confetti } from "./confetti.js";

/** @import { Match, View } from "../../common/link/view" */
/** @import { Show } from "../show" */

/** The height in rem that the rows share, and the most that one takes. */
const ROWS_REM = 29.5;
const ROW_REM = 6.6;

/** @param {Match} match */
function rowSizes({ standings }) {
  const rowRem = Math.min(ROW_REM, ROWS_REM / Math.min(MAX_SEATS, standings.length));
  return { "--row": `${rowRem * 0.92}rem`, "--row-text": `${Math.max(1.4, rowRem * 0.42)}rem` };
}

/** @param {{show: Show}} props */
export function MatchStandings({ show }) {
  const { view, caption } = show;
  const match = /** @type {Match} */ (view.match);
  const pieces = html`
    <${Fit} as="h1" class=${classes("tv-title shout", match.final && "tv-final-next")}>${headline(match)}<//>
    <${Fit} class="tv-subtitle">${nextStep(view)}<//>
    <div class="tv-match" style=${rowSizes(match)}>
      <${match.over ? Encore : Scoreboard} view=${view} match=${match} most=${MAX_SEATS} />
    </div>
    ${
      noticeOf(show) ||
      (caption && html`<${Caption} remark=${caption} view=${view} />`) ||
      html`<div class="tv-match-foot">${!match.over && html`<${Stake} view=${view} match=${match} />`}</div>`
    }
  `;
  if (!match.over) return html`<${BetweenGames} show=${show}>${pieces}<//>`;
  // The podium has the screen to itself. The way in comes back with the lobby or the next deal.
  return html`<section class="tv-main tv-podium">${pieces}</section>
    <nav class="tv-links"><${LookingBack} view=${view} /></nav>`;
}

/** @param {{view: View, match: Match}} props */
const Stake = ({ view, match }) => html`<${Fit} class="tv-stake shout">
  ${match.final && `${t("match.double")} `}${stakeLine(match, view)}
<//>`;

/** @param {{show: Show}} props */
export const MatchCeremony = ({ show: { view, ending } }) => html`
  <${Ceremony} view=${view} match=${view.match} ending=${ending} triumph=${html`<${Confetti} />`} />
  <${Applause} view=${view} />
`;
