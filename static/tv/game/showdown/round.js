// A Showdown's round: its one rank, a claim put to the one player who may call it, and that call.

import { CardFace } from "../../../common/art/card.js";
import { Character } from "../../../common/art/character.js";
import { Dish } from "../../../common/showdown/art.js";
import { lastForfeit, oddsText } from "../../../common/showdown/words.js";
import { beatGone, justDealt } from "../../../common/store/beat.js";
import { pieOr } from "../../../common/store/forfeit.js";
import { claimHeadline, ranksText } from "../../../common/table/claim-words.js";
import { FLIGHT_GAP_MS, Flights } from "../../../common/table/flights.js";
import { t } from "../../../common/text/i18n.js";
import { about } from "../../../common/text/names.js";
import { capitalised } from "../../../common/text/words.js";
import { Fit } from "../../../common/ui/fit.js";
import { classes, html, useMemo } from "../../../common/ui/preact.js";
import { CALL } from "../acts/call.js";
import { Claimed, prompt, TURN } from "../acts/turn.js";
import { pastText, subjectOf } from "../past.js";
import { PILE, seatPlace } from "../places.js";

/** @import { Claim, View } from "../../../common/link/view" */
/** @import { Flight } from "../../../common/table/flights.js" */
/** @import { Show } from "../../show" */
/** @import { Act, Role } from "../acts/act" */

const MOST_DEALT = 24;

/** @type {Act} */
export const LEAD = {
  direct: TURN.direct,
  Scene: ({ show }) => html`<${Lead} key=${show.view.turn} show=${show} />`,
};

/** @type {Act} The two stand where a call will find them. */
export const DECISION = {
  direct({ view }) {
    const [claimant, decider] = [view.to_play || 0, view.next || 0];
    const { online, held } = view.seats[decider];
    const mood = view.table_calls ? "caught" : view.slow || !(online || held) ? "asleep" : "calm";
    return {
      cast: [
        atRisk(view, { seat: claimant, mark: "left", mood: "sly" }),
        atRisk(view, { seat: decider, mark: "right", mood }),
      ],
      light: view.table_calls ? "last" : null,
      croupier: view.slow ? "dozing" : "doubtful",
    };
  },
  Scene: ({ show }) => html`<${Decision} key=${show.view.turn} show=${show} />`,
};

/** @type {Act} As any call, but what hangs on it is a dish. */
export const CALLED = {
  ...CALL,
  direct(show) {
    const { view } = show;
    const usual = CALL.direct(show);
    const isSafe = (/** @type {Role} */ { seat }) => view.reveal && view.reveal.taker !== seat;
    const cast = usual.cast.map((role) =>
      isSafe(role) ? { ...role, badge: null } : atRisk(view, role),
    );
    return { ...usual, cast };
  },
};

/** @type {(view: View, role: Role) => Role} With the odds that being wrong would bring them. */
const atRisk = ({ seats, reveal }, role) => ({
  ...role,
  badge: { kind: reveal ? "loss" : "risk", text: oddsText(seats[role.seat].dishes.length) },
});

/** @param {{show: Show}} props Mounted once a turn. */
function Lead({ show }) {
  const { view } = show;
  const seat = view.seats[view.to_play || 0];
  const isDealt = useMemo(() => justDealt(show), []);
  const flights = useMemo(
    () => isDealt && html`<${Flights} flights=${deal(view)} goneMs=${beatGone(show)} />`,
    [],
  );
  return html`<section class=${classes("tv-turn", isDealt && "tv-new-round")}>
    <${News} view=${view} />
    <div class="tv-bubble">
      <p class="tv-who">${about("table.to_play", seat.name)}</p>
      <${Fit} as="h2" class="tv-headline shout">${capitalised(ranksText(view.ranks))}<//>
    </div>
    ${prompt(show, seat)}
    <div class="tv-round-cards" aria-hidden="true">
      <div><${CardFace} card="XX" face="full" /></div>
      <div><${CardFace} card="${view.ranks[0]}H" face="full" /></div>
    </div>
    <div class="tv-round">
      <${Fit} class="shout">${t("showdown.round", { number: view.round })}<//>
      <${Fit}>${t("showdown.jokers")}<//>
    </div>
    ${flights}
  </section>`;
}

/** @param {{view: View}} props The last play of this round, or else how the last round ended. */
function News({ view }) {
  const { seats, recent } = view;
  const [forfeit, [past]] = [lastForfeit(view), recent.slice(-1)];
  const seat = past ? subjectOf(past) : null;
  const text = forfeit
    ? about(forfeit.key, seats[forfeit.seat].name)
    : past
      ? pastText(past, seats)
      : t("showdown.aim");
  return html`<div class="tv-news">
    ${seat !== null && html`<${Character} character=${seats[seat].character} mood=${pieOr(view, seat, "calm")} />`}
    <${Fit}>${text}<//>
  </div>`;
}

/** @type {(view: View) => Flight[]} Round the table, to everyone who is still in. */
function deal({ seats }) {
  const places = seats
    .map((_, index) => seatPlace(index, seats.length))
    .filter((_, index) => seats[index].place === null);
  const cards = seats.reduce((sum, seat) => sum + seat.cards, 0);
  return Array.from({ length: Math.min(cards, MOST_DEALT) }, (_, index) => ({
    from: PILE,
    to: places[index % places.length],
    atMs: index * FLIGHT_GAP_MS,
  }));
}

/** @param {{show: Show}} props Mounted once a claim. */
function Decision({ show }) {
  const { view } = show;
  const claim = /** @type {Claim} */ (view.claim);
  const decider = view.seats[view.next || 0];
  const isWaitedFor = view.awaited !== null && (view.slow !== null || view.ms_left !== null);
  return html`<section class="tv-claim tv-decision">
    <div class="tv-bubble"><${Fit} as="h2" class="tv-headline shout">${claimHeadline(claim)}<//></div>
    <${Claimed} count=${claim.count} rank=${claim.rank} />
    <${Fit} class="tv-question shout">${decisionText(view)}<//>
    ${isWaitedFor && prompt(show, decider)}
  </section>`;
}

/** @param {View} view With a claim open. */
export const decisionText = ({ seats, next, table_calls }) =>
  about(table_calls ? "showdown.table_calls" : "showdown.decides", seats[next || 0].name);

/** @param {{count: number}} props A seat's covered dishes, on the rail. */
export const DishCount = ({ count }) =>
  html`<p class="tv-dishes" role="img" aria-label=${t("showdown.dishes", { count })}>
    <${Dish} /><b class="shout">${count}</b>
  </p>`;
