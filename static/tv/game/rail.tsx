// Everyone's fixed place along the near edge of the table: a face, a fan, a count and a word.

import { Character, Cushion, colourOf } from "../../common/art/character";
import { PieCount } from "../../common/art/dishes";
import type { MoodName } from "../../common/art/moods";
import { gameOn } from "../../common/games/games";
import { subjectOf } from "../../common/games/turn";
import type { Seat, View } from "../../common/generated/types";
import { pointsOf } from "../../common/match/words";
import { pieOr, wearsPie } from "../../common/store/forfeit";
import { ReactionOf } from "../../common/table/reactions";
import { nextUp } from "../../common/table/situation";
import { t } from "../../common/text/i18n";
import { CutName } from "../../common/text/names";
import { Fit } from "../../common/ui/fit";
import { classes } from "../../common/ui/helpers";
import { unchanging } from "../../common/ui/hooks";
import { DishCount } from "./acts/showdown";
import type { Role } from "./acts/types";
import { Fan } from "./fan";
import { seatPlace, seatWidth } from "./places";
import "./rail.css";

/** Plain values only, so that a seat is drawn again only when it looks different. */
interface SeatProps {
  index: number;
  /** Of seats. */
  count: number;
  name: string;
  character: string;
  cards: number;
  /** Those still covered, in a Showdown. */
  dishes: number;
  /** In a duel: those had, and those that it takes to lose. */
  pies: number;
  piesToLose: number;
  place: number | null;
  mood: MoodName;
  lit: "stage" | "next" | undefined;
  word: string | null;
  /** What they picked up in the turn before. */
  took: number;
  cushion: boolean;
  /** Every name at the table, one to a line. */
  names: string;
}

const NEARLY_OUT = 3;
/** With more seats than this, there is no room on both sides of a face. */
const ROOMY = 6;

export function Rail({ view, cast }: { view: View; cast: Role[] }) {
  const { seats } = view;
  const names = seats.map(({ name }) => name).join("\n");
  const past = view.phase === "reveal" ? undefined : view.recent[view.recent.length - 1];
  return (
    <ol class="tv-rail" data-crowded={seats.length > 8} data-snug={seats.length > ROOMY}>
      {seats.map((seat, index) => {
        const { name, character, place, cushion } = seat;
        const [cards, dishes] = place === null ? [seat.cards, seat.dishes.length] : [0, 0];
        const isOnStage = cast.some((role) => role.seat === index);
        const took =
          past && gameOn(view).wager === "cards" && subjectOf(past) === index
            ? past.taken + past.paid
            : 0;
        return (
          <RailSeat
            {...{ index, name, character, cards, dishes, place, took, cushion, names }}
            count={seats.length}
            pies={seat.pies}
            piesToLose={view.showdown?.pies_to_lose ?? 1}
            mood={pieOr(view, index, moodOf(seat, took))}
            lit={isOnStage ? "stage" : index === nextUp(view) ? "next" : undefined}
            word={wordOf(view, index)}
          />
        );
      })}
    </ol>
  );
}

const RailSeat = unchanging(
  ({
    index,
    count,
    name,
    character,
    cards,
    dishes,
    place,
    mood,
    lit,
    word,
    took,
    pies,
    piesToLose,
    cushion,
    names,
  }: SeatProps) => (
    <li
      class={classes(
        "tv-seat",
        place === null && !dishes && cards <= NEARLY_OUT && "tv-nearly-out",
      )}
      data-lit={lit}
      style={{
        left: `${seatPlace(index, count).x}rem`,
        width: `${seatWidth(count)}rem`,
        color: colourOf(character),
      }}
    >
      <Fan count={cards} room={seatWidth(count)} />
      <Fit class="tv-seat-name tv-one-line shout">
        <CutName name={name} among={names.split("\n")} />
      </Fit>
      <div class="table-face">
        {cushion && <Cushion />}
        <Character character={character} mood={mood} />
        {place === null ? (
          <p class="tv-count shout" role="img" aria-label={t("cards", { count: cards })}>
            {cards}
          </p>
        ) : (
          <p class="tv-count tv-medal shout" role="img" aria-label={t("table.place", { place })}>
            #{place}
          </p>
        )}
        {dishes > 0 && <DishCount count={dishes} />}
        {piesToLose > 1 && <PieCount count={pies} of={piesToLose} />}
        {took > 0 && <p class="tv-took shout">{`+${took}`}</p>}
        {lit !== "stage" && <ReactionOf seat={index} />}
      </div>
      <p class="tv-seat-word table-clipped">{word}</p>
    </li>
  ),
);

function moodOf({ place, online, held }: Seat, took: number): MoodName {
  if (place !== null) return place === 1 ? "winning" : "delighted";
  if (took) return "caught";
  return online || held ? "calm" : "asleep";
}

/** The most pressing thing to say of a seat. */
function wordOf(view: View, index: number): string | null {
  const seat = view.seats[index];
  if (wearsPie(view, index)) return t("showdown.out");
  if (seat.ready) return t("table.ready");
  if (!seat.online && !seat.held && !seat.bot) return t("table.away");
  if (index === nextUp(view))
    return t(index === view.awaited ? "showdown.to_decide" : "table.next");
  if (view.showdown && view.phase === "play" && !seat.cards) return t("showdown.safe");
  if (view.passed.includes(index)) return t("table.passed");
  if (seat.held) return t("table.held");
  return pointsOf(view, seat) || (seat.bot ? t("table.bot") : null);
}
