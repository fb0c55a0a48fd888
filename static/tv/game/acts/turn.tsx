// A turn: one player in the light, first with what they must play and then with what they claim.
// The claim changes as little as it can, since it is what a tap on a phone waits for.

import { useMemo } from "preact/hooks";
import { CardBack } from "../../../common/art/card";
import { RANKS } from "../../../common/generated/facts";
import type { Seat } from "../../../common/generated/types";
import { beatGone, justDealt, justRetired } from "../../../common/store/beat";
import { FLIGHT_GAP_MS, Flights, stream, type Flight } from "../../../common/table/flights";
import { t } from "../../../common/text/i18n";
import { about } from "../../../common/text/names";
import { capitalised, claimHeadline, rankMark, ranksText } from "../../../common/text/words";
import { Fit } from "../../../common/ui/fit";
import { classes } from "../../../common/ui/helpers";
import { unchanging } from "../../../common/ui/hooks";
import { troubleOf } from "../../notices";
import type { Show } from "../../types";
import { CLAIMED, PILE, seatPlace } from "../places";
import { Countdown } from "./countdown";
import { News } from "./news";
import { Stakes } from "./stakes";
import type { Act } from "./types";
import "./turn.css";

const DEALT = 24;
const OFF_THE_TABLE = { x: 104, y: 30 };
/** A larger claim is drawn as this many cards. Its headline has the count. */
const MOST_CLAIMED = 16;
/** In rem: from the first claimed card's middle to the last's, and between two at most. */
const SPREAD = { whole: 21.5, each: 8.4 };

export const TURN: Act = {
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
  Scene: ({ show }) => (
    <>
      <Stakes view={show.view} />
      <Turn key={show.view.turn} show={show} />
    </>
  ),
};

/** Mounted once a turn. */
function Turn({ show }: { show: Show }) {
  const { view } = show;
  const { claim, last_play: isLast } = view;
  const seat = view.seats[view.to_play || 0];
  const flights = useMemo(
    () => <Flights flights={openingFlights(show)} goneMs={beatGone(show)} />,
    [],
  );
  return (
    <section class={classes("tv-turn", claim && "tv-claim", isLast && "tv-climax")}>
      {isLast ? <p class="tv-last shout">{t("table.last_play")}</p> : <News show={show} />}
      <div class="tv-bubble">
        {!claim && <p class="tv-who">{about("table.to_play", seat.name)}</p>}
        <Fit as="h2" class="tv-headline shout">
          {claim ? claimHeadline(claim) : capitalised(ranksText(view.ranks))}
        </Fit>
      </div>
      {claim ? <Countdown key="window" view={view} /> : prompt(show, seat)}
      {claim ? <Claimed count={claim.count} rank={claim.rank} /> : <Due ranks={view.ranks} />}
      {flights}
    </section>
  );
}

/** Whatever the player who is awaited needs to hear. */
export function prompt(show: Show, seat: Seat) {
  const { view } = show;
  if (troubleOf(show) || seat.bot) return null;
  if (view.ms_left !== null) {
    const text = view.slow === "overdue" ? "table.bot_or_you" : "table.bot_in";
    return <Countdown key="turn" view={view} text={text} />;
  }
  if (view.slow) {
    return <Fit class="tv-hint tv-nudge">{about(`table.slow.${view.slow}`, seat.name)}</Fit>;
  }
  return (view.game_number === 1 || view.taught) && <Fit class="tv-hint">{t("table.aloud")}</Fit>;
}

/** Where one of several cards lies, as in a hand. */
function fanned(index: number, count: number) {
  const step = Math.min(SPREAD.each, SPREAD.whole / Math.max(1, count - 1));
  const x = (index - (count - 1) / 2) * step;
  return { transform: `translate(${x}rem, ${(x * x) / 130}rem) rotate(${x * 0.8}deg)` };
}

export const Claimed = unchanging(({ count, rank }: { count: number; rank: string }) => (
  <div class="tv-laid tv-claimed" aria-hidden="true">
    {Array.from({ length: Math.min(count, MOST_CLAIMED) }, (_, index) => (
      <div style={fanned(index, Math.min(count, MOST_CLAIMED))}>
        <CardBack claim={rank} />
      </div>
    ))}
  </div>
));

const Due = unchanging(
  /** An empty place for each rank that may be claimed. */
  ({ ranks }: { ranks: string[] }) => {
    const marks = ranks.length === RANKS.length ? ["?"] : ranks.map(rankMark);
    return (
      <div class="tv-laid tv-due shout" aria-hidden="true">
        {marks.map((mark) => (
          <div>{mark}</div>
        ))}
      </div>
    );
  },
);

/** The cards that move as a turn begins: a deal, a claim that was let go, or a pile that is retired. */
function openingFlights(show: Show): Flight[] {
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
