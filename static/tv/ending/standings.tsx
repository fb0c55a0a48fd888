// After the recap: everyone's place, the evening's score, and how to go again.

import type { ComponentChildren } from "preact";
import { Character, colourOf } from "../../common/art/character";
import { gameOn } from "../../common/games/games";
import type { Seat, Spotter, View } from "../../common/generated/types";
import { ReactionOf } from "../../common/table/reactions";
import { cardsBeforeCall, winnersOf } from "../../common/table/situation";
import { rich, t } from "../../common/text/i18n";
import { presetName } from "../../common/text/words";
import { Fit } from "../../common/ui/fit";
import { classes } from "../../common/ui/helpers";
import { AudienceLine, BetweenGames, SittingOut, matchLine, nextStep } from "../lobby/between";
import { NameLine } from "../lobby/name-line";
import { noticeOf } from "../notices";
import type { Show } from "../types";
import { winnerLine, winnerName } from "./celebration";

/** The height in rem that the rows share, and the most that one takes. */
const ROWS_REM = 24.6;
const ROW_REM = 6.6;
/** More wins than this are written as a number. */
const MOST_STARS = 4;

export function Standings({ show }: { show: Show }) {
  const { view } = show;
  const { seats, winners } = view;
  const { left } = gameOn(view);
  const shared = winnersOf(view).length > 1;
  const spotters = view.result ? view.result.spotters : [];
  // Someone who sat down after the game has no place, and comes last.
  const placeOf = (index: number) => seats[index].place || seats.length + 1;
  // Chromium 68 does not keep equals in order, so the seat settles a tie.
  const order = seats
    .map((_, index) => index)
    .sort((one, other) => placeOf(one) - placeOf(other) || one - other);
  const rowRem = Math.min(ROW_REM, ROWS_REM / seats.length);

  return (
    <BetweenGames show={show}>
      <Fit as="h1" class="tv-title shout">
        {resultLine(view)}
      </Fit>
      <Fit class="tv-subtitle">
        {view.match && (
          <>
            <strong>{matchLine(view.match)}</strong> ·{" "}
          </>
        )}
        <NextPreset view={view} />
        {nextStep(view)}
      </Fit>
      <div class="tv-standings">
        <table style={{ "--row": `${rowRem}rem`, fontSize: `${Math.max(1.4, rowRem * 0.42)}rem` }}>
          <thead>
            <tr>
              <th colspan={3}>
                <span class="for-readers">{t("tv.standings.place")}</span>
              </th>
              <th>{t(left.heading)}</th>
              <th>{t("tv.standings.wins")}</th>
            </tr>
          </thead>
          <tbody>
            {order.map((index) => (
              <Row
                key={`${seats[index].id} ${seats.length}`}
                seat={seats[index]}
                index={index}
                left={left.count(seats[index])}
                beforeCall={cardsBeforeCall(view, seats[index].id)}
                sharesWin={shared && winners.includes(index)}
              />
            ))}
          </tbody>
        </table>
      </div>
      {noticeOf(show) || (
        <>
          {seats.some(({ id }) => cardsBeforeCall(view, id) !== null) && (
            <Fit class="tv-audience-line">* {t("result.before_call")}</Fit>
          )}
          {spotters.length > 0 && <Spotters spotters={spotters} />}
          <SittingOut view={view} />
          <AudienceLine view={view} />
        </>
      )}
    </BetweenGames>
  );
}

function resultLine(view: View) {
  const winners = winnersOf(view);
  if (winners.length === 0) return t("tv.no_result");
  return winners.length > 1 ? t("tv.shared_win") : winnerLine(winners[0]);
}

function Row({
  seat,
  index,
  left,
  beforeCall,
  sharesWin,
}: {
  seat: Seat;
  index: number;
  left: number;
  beforeCall: number | null;
  sharesWin: boolean;
}) {
  const { place, wins } = seat;
  const mood = place === 1 ? "winning" : seat.online ? "calm" : "asleep";
  return (
    <tr class={classes(place === 1 && "tv-first")}>
      <td class="shout">{place}</td>
      <td>
        <div class="table-face">
          <Character character={seat.character} mood={mood} />
          <ReactionOf seat={index} />
        </div>
      </td>
      <th scope="row" style={{ color: colourOf(seat.character) }}>
        <Fit class="table-name">{sharesWin ? winnerName(seat) : <bdi>{seat.name}</bdi>}</Fit>
      </th>
      <td class="shout">
        {place !== null && (beforeCall ?? left)}
        {beforeCall !== null && "*"}
      </td>
      <td>
        <span class="tv-wins" role="img" aria-label={t("wins", { count: wins })}>
          {wins > MOST_STARS ? `★${wins}` : "★".repeat(wins) || "–"}
        </span>
      </td>
    </tr>
  );
}

/** They are tied, so they share one record. */
function Spotters({ spotters }: { spotters: Spotter[] }) {
  const { right, total } = spotters[0];
  const sentence = (names: ComponentChildren) =>
    rich("tv.spotter", { count: spotters.length, names, right, total });
  return (
    <div class="tv-spotters">
      <NameLine names={spotters.map(({ name }) => name)} sentence={sentence} />
    </div>
  );
}

/** The host may choose another game while the last one's result is still up. */
export const NextPreset = ({ view }: { view: View }) =>
  view.preset !== view.result?.preset && (
    <>
      <strong>
        {t("mix.next")}: {presetName(view)}
      </strong>{" "}
      ·{" "}
    </>
  );
