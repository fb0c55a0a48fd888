// A game in progress: the felt, the seats round it, the story in the middle, and the corners.

import { ReactionOf } from "../../common/show/reactions.js";
import { t } from "../../common/text/i18n.js";
import { progressText, timeLeftText } from "../../common/match/words.js";
import { MAIN_TABLE } from "../../common/link/page.js";
import { classes, html } from "../../common/ui/preact.js";
import { presetName } from "../../common/text/words.js";
import { Fit } from "../../common/ui/fit.js";
import { Flights } from "./flights.js";
import { Logo } from "../lobby/join.js";
import { Latecomers } from "./latecomers.js";
import { troubleOf } from "../notices.js";
import { cardsTo, seatPlaces, seatScale } from "./places.js";
import { Middle } from "../../common/table/middle.js";
import { Strip } from "./strip.js";
import { TableSeat } from "../../common/table/seat.js";

/** @import { Match, View } from "../../common/link/view" */
/** @import { Show } from "../show" */

const FELTS = ["final", "halted", "last", "lie", "truth"];

/** @param {{show: Show}} props */
export function Felt({ show }) {
  const { view } = show;
  const trouble = troubleOf(show);
  const felt = trouble ? "halted" : feltOf(show);
  const places = seatPlaces(view.seats.length);

  return html`<div class="tv-felt">
      ${FELTS.map((name) => html`<div class=${classes(`tv-felt-${name}`, name === felt && "table-lit")} />`)}
    </div>
    <header class="tv-corner tv-brand">
      <${Logo} />
      <${Fit} as="h1">
        ${presetName(view)}<br />
        ${view.match ? html`<strong>${progressText(view.match)}</strong>` : t("tv.game", { number: view.game_number })}
        ${view.match && racesTheClock(view.match, view) && html`<br />${timeLeftText(view.match)}`}
        ${view.table !== MAIN_TABLE && html`<br />${view.table}`}
      <//>
    </header>
    <${Audience} view=${view} />
    <ol class="tv-seats" style=${{ fontSize: `${seatScale(view.seats.length)}rem` }}>
      ${places.map(({ x, y }, index) => {
        // Every head turns to whoever has just made a claim.
        const lean = view.claim ? Math.sign(places[view.claim.seat].x - x) : 0;
        const style = { left: `${x}rem`, top: `${y}rem`, "--lean": String(lean) };
        return html`<${TableSeat} shown=${show} index=${index} style=${style} />`;
      })}
    </ol>
    <section class="tv-story">
      ${
        trouble
          ? html`<div class="tv-halt">
            <${Fit} as="h2" class="shout">${trouble.title}<//>
            <${Fit}>${trouble.detail}<//>
          </div>`
          : html`<${Middle} shown=${show} toTaker=${view.reveal && cardsTo(places[view.reveal.taker])} />`
      }
      <${Strip} show=${show} />
    </section>
    ${show.network && html`<${Latecomers} network=${show.network} open=${show.open} />`}
    ${!trouble && html`<${Flights} key=${show.beat} show=${show} />`}`;
}

/** @param {Show} show */
function feltOf({ view, call }) {
  if (view.reveal) return view.reveal.lie ? "lie" : "truth";
  if (view.last_play || (call && call.stakes === "huge")) return "last";
  return view.match && view.match.final ? "final" : null;
}

/** @param {{view: View}} props */
function Audience({ view }) {
  const { audience, guesses } = view;
  if (audience.count === 0) return null;
  /** @type {(side: "lie" | "truth", votes: {lie: number, truth: number}) => unknown} */
  const bar = (side, votes) =>
    html`<p class="tv-vote tv-vote-${side}">
      <i style=${{ transform: `scaleX(${votes[side] / (votes.lie + votes.truth)})` }} />
      <span>${t(`tv.votes.${side}`)}</span> <span>${votes[side]}</span>
    </p>`;
  return html`<section class="tv-corner tv-audience">
    <${Fit}>${t("tv.watching", { count: audience.count })}<//>
    ${guesses && [bar("lie", guesses), bar("truth", guesses)]}
    <${ReactionOf} seat=${null} />
  </section>`;
}

/**
 * Whether this is a final that the deadline may cut short, of which the room needs warning.
 * @param {Match} match
 * @param {View} view
 */
function racesTheClock({ final, minutes }, { last_lap }) {
  return final && minutes !== null && !last_lap;
}
