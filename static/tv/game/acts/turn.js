// A turn: one player in the light, first with what they must play and then with what they claim.
// The claim changes as little as it can, since it is what a tap on a phone waits for.

import { CardBack } from "../../../common/art/card.js";
import { beatGone, justDealt, justRetired } from "../../../common/store/beat.js";
import { claimHeadline, ranksText } from "../../../common/table/claim-words.js";
import { FLIGHT_GAP_MS, Flights, stream } from "../../../common/table/flights.js";
import { t } from "../../../common/text/i18n.js";
import { about } from "../../../common/text/names.js";
import { RANKS, capitalised, rankMark } from "../../../common/text/words.js";
import { Fit } from "../../../common/ui/fit.js";
import { classes, html, useMemo } from "../../../common/ui/preact.js";
import { unchanging } from "../../../common/ui/unchanging.js";
import { troubleOf } from "../../notices.js";
import { CLAIMED, PILE, seatPlace } from "../places.js";
import { Countdown } from "./countdown.js";
import { News } from "./news.js";
import { Stakes } from "./stakes.js";

/** @import { Seat } from "../../../common/link/view" */
/** @import { Flight } from "../../../common/table/flights.js" */
/** @import { Show } from "../../show" */
/** @import { Act } from "./act" */

const DEALT = 24;
const OFF_THE_TABLE = { x: 104, y: 30 };
/** A larger claim is drawn as this many cards. Its headline has the count. */
const MOST_CLAIMED = 16;
/** In rem: from the first claimed card's middle to the last's, and between two at most. */
const SPREAD = { whole: 21.5, each: 8.4 };

/** @type {Act} */
export const TURN = {
  direct({ view }) {
    const seat = view.to_play || 0;
    const { online, held } = view.seats[seat];
    const waiting = view.slow || !(online || held) ? "asleep" : "calm";
    return {
      cast: [{ seat, mark: "alone", mood: view.claim ? "sly" : waiting }],
      light: view.last_play ? "last" : null,
      croupier: view.last_play ? "doubtful" : view.slow ? "dozing" : "dry",
    };
  },
  Scene: ({ show }) => html`<${Stakes} view=${show.view} />
    <${Turn} key=${show.view.turn} show=${show} />`,
};

/** @param {{show: Show}} props Mounted once a turn. */
function Turn({ show }) {
  const { view } = show;
  const { claim, last_play: isLast } = view;
  const seat = view.seats[view.to_play || 0];
  const flights = useMemo(
    () => html`<${Flights} flights=${openingFlights(show)} goneMs=${beatGone(show)} />`,
    [],
  );
  return html`<section class=${classes("tv-turn", claim && "tv-claim", isLast && "tv-climax")}>
    ${isLast ? html`<p class="tv-last shout">${t("table.last_play")}</p>` : html`<${News} show=${show} />`}
    <div class="tv-bubble">
      ${!claim && html`<p class="tv-who">${about("table.to_play", seat.name)}</p>`}
      <${Fit} as="h2" class="tv-headline shout">
        ${claim ? claimHeadline(claim) : capitalised(ranksText(view.ranks))}
      <//>
    </div>
    ${claim ? html`<${Countdown} key="window" view=${view} />` : prompt(show, seat)}
    ${claim ? html`<${Claimed} count=${claim.count} rank=${claim.rank} />` : html`<${Due} ranks=${view.ranks} />`}
    ${flights}
  </section>`;
}

/** @type {(show: Show, seat: Seat) => unknown} Whatever the player who is awaited needs to hear. */
export function prompt(show, seat) {
  const { view } = show;
  if (troubleOf(show) || seat.bot) return null;
  if (view.ms_left !== null) {
    const text = view.slow === "overdue" ? "table.bot_or_you" : "table.bot_in";
    return html`<${Countdown} key="turn" view=${view} text=${text} />`;
  }
  if (view.slow) {
    return html`<${Fit} class="tv-hint tv-nudge">${about(`table.slow.${view.slow}`, seat.name)}<//>`;
  }
  return (
    (view.game_number === 1 || view.taught) && html`<${Fit} class="tv-hint">${t("table.aloud")}<//>`
  );
}

/** @type {(index: number, count: number) => object} Where one of several cards lies, as in a hand. */
function fanned(index, count) {
  const step = Math.min(SPREAD.each, SPREAD.whole / Math.max(1, count - 1));
  const x = (index - (count - 1) / 2) * step;
  return { transform: `translate(${x}rem, ${(x * x) / 130}rem) rotate(${x * 0.8}deg)` };
}

export const Claimed = unchanging(
  /** @param {{count: number, rank: string}} props */
  ({ count, rank }) => html`<div class="tv-laid tv-claimed" aria-hidden="true">
    ${Array.from(
      { length: Math.min(count, MOST_CLAIMED) },
      (_, index) =>
        html`<div style=${fanned(index, Math.min(count, MOST_CLAIMED))}><${CardBack} claim=${rank} /></div>`,
    )}
  </div>`,
);

const Due = unchanging(
  /** @param {{ranks: string[]}} props An empty place for each rank that may be claimed. */
  ({ ranks }) => {
    const marks = ranks.length === RANKS.length ? ["?"] : ranks.map(rankMark);
    return html`<div class="tv-laid tv-due shout" aria-hidden="true">
      ${marks.map((mark) => html`<div>${mark}</div>`)}
    </div>`;
  },
);

/**
 * The cards that move as a turn begins: a deal, a claim that was let go, or a pile that is retired.
 * @param {Show} show
 * @returns {Flight[]}
 */
function openingFlights(show) {
  const { view, before } = show;
  if (justDealt(show)) {
    const count = view.seats.length;
    return Array.from({ length: DEALT }, (_, index) => ({
      from: PILE,
      to: seatPlace(((view.to_play || 0) + index) % count, count),
      atMs: index * FLIGHT_GAP_MS,
    }));
  }
  const past = view.recent[view.recent.length - 1];
  if (!before || !past || past.challenger !== null) return [];
  return past.rank === null
    ? stream(justRetired(show), { from: PILE, to: OFF_THE_TABLE, atMs: 0 })
    : stream(past.count, { from: CLAIMED, to: PILE, atMs: 0 });
}
