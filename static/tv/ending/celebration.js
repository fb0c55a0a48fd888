// The winner's moment, and the last play that nobody dared to call, turned over for the laugh.

import { Character, colourOf } from "../../common/art/character.js";
import { TurnOver } from "../../common/reveal/flip.js";
import { Caption } from "../../common/show/caption.js";
import { ReactionOf } from "../../common/show/reactions.js";
import { lastPlayTimes } from "../../common/store/ending.js";
import { endingGone } from "../../common/store/timer.js";
import { rich, t } from "../../common/text/i18n.js";
import { classes, html } from "../../common/ui/preact.js";
import { claimText } from "../../common/text/words.js";
import { winnersOf } from "../../common/show/result.js";
import { Confetti } from "./confetti.js";
import { Fit } from "../../common/ui/fit.js";
import { about } from "../../common/text/names.js";

/** @import { Finisher, LastPlay as Play, Result, View } from "../../common/link/view" */
/** @import { Show } from "../show" */

/** @param {{show: Show}} props */
export function Celebration({ show }) {
  const { view, caption } = show;
  const winners = winnersOf(view);
  const result = /** @type {Result} */ (view.result);
  const last = result.last_play;
  const shared = winners.length > 1;

  return html`<${Confetti} />
    <section class=${classes("tv-celebration", last && "tv-with-last-play")}>
      <div class="tv-champions" data-crowd=${winners.length > 4}>
        ${winners.map((seat) => html`<${Champion} seat=${seat} named=${shared} />`)}
      </div>
      <${Fit} as="h1" class="tv-triumph shout">
        ${shared ? t("tv.shared_win") : winnerLine(winners[0])}
      <//>
      ${
        last
          ? html`<${LastPlay} show=${show} play=${last} name=${result.players[last.player].name} />`
          : html`<${Fit} class="tv-how">${howItWasWon(view, winners[0])}<//>`
      }
    </section>
    ${caption && html`<div class="tv-last-word"><${Caption} remark=${caption} view=${view} /></div>`}
    <${Applause} view=${view} />`;
}

/** @param {{view: View}} props Reactions, on a screen that has no seats to show them at. */
export const Applause = ({ view }) => html`<div class="tv-applause">
  ${view.seats.map(
    (seat, index) =>
      html`<${ReactionOf} seat=${index}><${Character} character=${seat.character} /><//>`,
  )}
  <${ReactionOf} seat=${null} />
</div>`;

/** @param {Finisher} seat As in "Fox wins!". */
export const winnerLine = (seat) => rich("tv.wins", { name: winnerName(seat) });

/** @param {{name: string, character: string}} seat */
export const winnerName = (seat) =>
  html`<bdi class="winner" style=${{ color: colourOf(seat.character) }}>${seat.name}</bdi>`;

/** @type {(view: View, winner: Finisher) => string} */
function howItWasWon({ result, score }, winner) {
  if (result && result.game === "showdown") {
    return t(result.how === "out" ? "showdown.won" : "showdown.ended");
  }
  if (result && result.how !== "out") return t(result.how === "time" ? "tv.timed_out" : "tv.ended");
  const scored = score.find(({ id }) => id === winner.id);
  return scored ? t("tv.wins_tonight", { count: scored.wins }) : "";
}

/** @param {{seat: Finisher, named: boolean}} props */
function Champion({ seat, named }) {
  return html`<div class=${classes("tv-champion", named && "tv-named")}>
    <div class="table-face"><${Character} character=${seat.character} mood="winning" /></div>
    ${named && html`<${Fit} class="table-name">${winnerName(seat)}<//>`}
  </div>`;
}

/** @param {{show: Show, play: Play, name: string}} props */
function LastPlay({ show: { view, ending }, play, name }) {
  const stamp = t(play.lie ? "tv.got_away" : "tv.honest");
  const claim = claimText(play.cards.length, play.rank);
  return html`<div class="tv-last-play">
    <${Fit} as="h2">${about("tv.uncalled", name, { claim })}<//>
    <${TurnOver}
      cards=${play.cards}
      rank=${play.rank}
      times=${lastPlayTimes(play.cards.length)}
      goneMs=${endingGone(view)}
      verdict=${ending && ending.lastPlayTold ? { lie: play.lie, stamp } : null}
    />
  </div>`;
}
