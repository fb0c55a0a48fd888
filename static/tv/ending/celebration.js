// The winner's moment, and the last play that nobody dared to call, turned over for the laugh.

import { Character, colourOf } from "../../common/art/character.js";
import { rich, t } from "../../common/text/i18n.js";
import { useRedrawIn } from "../../common/table/timing.js";
import { classes, html } from "../../common/ui/preact.js";
import { claimText } from "../../common/text/words.js";
import { endingGone, lastPlayTimes } from "../../common/show/running-order.js";
import { winnersOf } from "../../common/show/result.js";
import { Confetti } from "./confetti.js";
import { Fit } from "../../common/ui/fit.js";
import { about } from "../../common/text/names.js";
import { ReactionOf } from "../../common/table/reactions.js";
import { Caption } from "../../common/table/caption.js";
import { TurnOver } from "../../common/table/flip.js";

/** @import { Finisher, LastPlay as Play, Result, View } from "../../common/link/view" */
/** @import { Show } from "../show" */

/** @param {{show: Show}} props */
export function Celebration({ show }) {
  const { view, remark } = show;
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
          ? html`<${LastPlay} view=${view} play=${last} name=${result.players[last.player].name} />`
          : html`<${Fit} class="tv-how">${howItWasWon(view, winners[0])}<//>`
      }
    </section>
    ${remark && html`<div class="tv-last-word"><${Caption} remark=${remark} view=${view} /></div>`}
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

/** @param {{view: View, play: Play, name: string}} props */
function LastPlay({ view, play, name }) {
  const times = lastPlayTimes(play.cards.length);
  const gone = endingGone(view);
  useRedrawIn(gone < times.verdictAt ? times.verdictAt - gone : null);
  const claim = claimText(play.cards.length, play.rank);
  return html`<div class="tv-last-play">
    <${Fit} as="h2">${about("tv.uncalled", name, { claim })}<//>
    <${TurnOver}
      play=${play}
      times=${times}
      goneMs=${gone}
      landed=${gone >= times.verdictAt}
      stamp=${t(play.lie ? "tv.got_away" : "tv.honest")}
    />
  </div>`;
}
