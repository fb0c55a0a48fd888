// A Showdown's round: its one rank, a claim put to the one player who may call it, and that call.

import { useMemo } from "preact/hooks";
import { CardFace } from "../../../common/art/card";
import { Character } from "../../../common/art/character";
import { Dish } from "../../../common/art/dishes";
import { narrate } from "../../../common/games/narrate";
import { subjectOf } from "../../../common/games/turn";
import type { Claim, View } from "../../../common/generated/types";
import { oddsText } from "../../../common/reveal/lid";
import { beatGone, justDealt } from "../../../common/store/beat";
import { isDuel, pieOr } from "../../../common/store/forfeit";
import { FLIGHT_GAP_MS, Flights, type Flight } from "../../../common/table/flights";
import { t } from "../../../common/text/i18n";
import { about, named } from "../../../common/text/names";
import { capitalised, claimHeadline, ranksText } from "../../../common/text/words";
import { Fit } from "../../../common/ui/fit";
import { classes } from "../../../common/ui/helpers";
import type { Show } from "../../types";
import { PILE, seatPlace } from "../places";
import { CALL } from "./call";
import { Claimed, TURN, prompt } from "./turn";
import type { Act, Role } from "./types";
import "./showdown.css";

const MOST_DEALT = 24;

export const LEAD: Act = {
  direct: TURN.direct,
  Scene: ({ show }) => <Lead key={show.view.turn} show={show} />,
};

/** The two stand where a call will find them. */
export const DECISION: Act = {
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
  Scene: ({ show }) => <Decision key={show.view.turn} show={show} />,
};

/** As any call, but what hangs on it is a dish. */
export const CALLED: Act = {
  ...CALL,
  direct(show) {
    const { view } = show;
    const usual = CALL.direct(show);
    const isSafe = ({ seat }: Role) => view.reveal && view.reveal.taker !== seat;
    const cast = usual.cast.map((role) =>
      isSafe(role) ? { ...role, badge: null } : atRisk(view, role),
    );
    return { ...usual, cast };
  },
};

/** With the odds that being wrong would bring them. */
const atRisk = ({ seats, reveal }: View, role: Role): Role => ({
  ...role,
  badge: { kind: reveal ? "loss" : "risk", text: oddsText(seats[role.seat].dishes.length) },
});

/** Mounted once a turn. */
function Lead({ show }: { show: Show }) {
  const { view } = show;
  const seat = view.seats[view.to_play || 0];
  const isDealt = useMemo(() => justDealt(show), []);
  const flights = useMemo(
    () => isDealt && <Flights flights={deal(view)} goneMs={beatGone(show)} />,
    [],
  );
  return (
    <section class={classes("tv-turn", isDealt && "tv-new-round")}>
      <News view={view} />
      <div class="tv-bubble">
        <p class="tv-who">{about("table.to_play", seat.name)}</p>
        <Fit as="h2" class="tv-headline shout">
          {capitalised(ranksText(view.ranks))}
        </Fit>
      </div>
      {prompt(show, seat)}
      <div class="tv-round-cards" aria-hidden="true">
        <div>
          <CardFace card="XX" face="full" />
        </div>
        <div>
          <CardFace card={`${view.ranks[0]}H`} face="full" />
        </div>
      </div>
      <div class="tv-round">
        <Fit class="shout">{t("showdown.round", { number: view.round })}</Fit>
        <Fit>{t("showdown.jokers")}</Fit>
      </div>
      {flights}
    </section>
  );
}

/** The last play of this round, or else how the last round ended. */
function News({ view }: { view: View }) {
  const { seats, recent } = view;
  const [past] = recent.slice(-1);
  const seat = past ? subjectOf(past) : null;
  const text = past
    ? named(narrate(view, past).news)
    : t(isDuel(view) ? "showdown.aim.duel" : "showdown.aim");
  return (
    <div class="tv-news">
      {seat !== null && (
        <Character character={seats[seat].character} mood={pieOr(view, seat, "calm")} />
      )}
      <Fit>{text}</Fit>
    </div>
  );
}

/** Round the table, to everyone who is still in. */
function deal({ seats }: View): Flight[] {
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

/** Mounted once a claim. */
function Decision({ show }: { show: Show }) {
  const { view } = show;
  const claim = view.claim as Claim;
  const decider = view.seats[view.next || 0];
  const isWaitedFor = view.awaited !== null && (view.slow !== null || view.ms_left !== null);
  return (
    <section class="tv-claim tv-decision">
      <div class="tv-bubble">
        <Fit as="h2" class="tv-headline shout">
          {claimHeadline(claim)}
        </Fit>
      </div>
      <Claimed count={claim.count} rank={claim.rank} />
      <Fit class="tv-question shout">{decisionText(view)}</Fit>
      {isWaitedFor && prompt(show, decider)}
    </section>
  );
}

/** With a claim open. */
export const decisionText = ({ seats, next, table_calls }: View) =>
  about(table_calls ? "showdown.table_calls" : "showdown.decides", seats[next || 0].name);

/** A seat's covered dishes, on the rail. */
export const DishCount = ({ count }: { count: number }) => (
  <p class="tv-dishes" role="img" aria-label={t("showdown.dishes", { count })}>
    <Dish />
    <b class="shout">{count}</b>
  </p>
);
