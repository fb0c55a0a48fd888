// The lobby: who has joined, the rules in force, and the game in three lines.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Character, Cushion, colourOf } from "../../common/art/character";
import { gameFor } from "../../common/games/games";
import { CHARACTERS } from "../../common/generated/facts";
import type { Seat, View } from "../../common/generated/types";
import { pointsOf } from "../../common/match/words";
import { Caption } from "../../common/table/caption";
import { ReactionOf } from "../../common/table/reactions";
import { t } from "../../common/text/i18n";
import { presetName, rangeText } from "../../common/text/words";
import { Fit } from "../../common/ui/fit";
import { noticeOf } from "../notices";
import type { Show } from "../types";
import { AudienceLine, BetweenGames, SittingOut, matchLine, nextStep } from "./between";
import { LastTime, Wins } from "./last-time";
import "./lobby.css";

const COLUMNS = 3;
const MOST_ROWS = 4;

export function Lobby({ show }: { show: Show }) {
  const { view } = show;
  const { champions, last_evening: evening } = view.house;
  const remark = show.caption || show.introduction;
  const count = view.seats.length;
  const nobodyCame = useNobodyCame(view);
  // With nobody to show, the help takes the seats' place. Otherwise it takes the lesson's.
  const helpAbove = nobodyCame && count === 0;
  const warnsOfLid = show.network?.laptop && !view.match && view.game_number === 0;

  // The champion stands over the guests, or if they need all the room, in the lesson's place.
  const lastTime = champions.length > 0 && <LastTime champions={champions} evening={evening} />;
  const isCrowded = rowsFor(count) === MOST_ROWS;
  const above = !isCrowded && !helpAbove && lastTime;

  return (
    <BetweenGames show={show}>
      <Fit as="h1" class="tv-title tv-lobby-title shout">
        {count ? t("tv.at_table", { count }) : t("tv.lobby.empty")}
      </Fit>
      {view.match && <Fit class="tv-lid tv-match-line shout">{matchLine(view.match)}</Fit>}
      {warnsOfLid && <Fit class="tv-lid">{t("tv.lid")}</Fit>}
      <Fit class="tv-subtitle">{nextStep(view)}</Fit>
      {above}
      {helpAbove ? <Help /> : <Guests view={view} isShort={Boolean(above)} />}
      <SittingOut view={view} />
      <AudienceLine view={view} />
      <div class="tv-lower">
        {noticeOf(show) ||
          (remark && <Caption remark={remark} view={view} />) ||
          (nobodyCame && !helpAbove ? (
            <Help />
          ) : (
            <Rules view={view} inPlaceOfLesson={isCrowded && lastTime} />
          ))}
      </div>
    </BetweenGames>
  );
}

const rowsFor = (count: number) => Math.max(1, Math.ceil(count / COLUMNS));

/** With less height, they are drawn as for a row more. */
function Guests({ view, isShort }: { view: View; isShort: boolean }) {
  const count = view.seats.length;
  const free = rowsFor(count) * COLUMNS - count;
  const rows = rowsFor(count) + Number(isShort);
  const spare = CHARACTERS.filter((each) => view.seats.every((seat) => seat.character !== each));
  return (
    <ul class="tv-guests" data-rows={rows}>
      {view.seats.map((seat, index) => (
        <Guest key={seat.id} {...{ view, seat, index, rows }} />
      ))}
      {spare.slice(0, free).map((character) => (
        <li class="tv-guest tv-free">
          <div class="table-face">
            <Character character={character} mood="sly" />
          </div>
          <div>
            <Fit key={rows} class="table-name">
              {t("tv.your_seat")}
            </Fit>
            <p class="tv-notes" />
          </div>
        </li>
      ))}
    </ul>
  );
}

function Guest({
  view,
  seat,
  index,
  rows,
}: {
  view: View;
  seat: Seat;
  index: number;
  rows: number;
}) {
  const points = pointsOf(view, seat);
  const awake = view.house.crowns.includes(seat.id) ? "winning" : "calm";
  return (
    <li class="tv-guest" style={{ color: colourOf(seat.character) }}>
      <div class="table-face" key={seat.character}>
        {seat.cushion && (
          <>
            <Cushion />
            <span class="for-readers">{t("household.cushioned")}</span>
          </>
        )}
        <Character character={seat.character} mood={seat.online ? awake : "asleep"} />
        <ReactionOf seat={index} />
      </div>
      <div>
        <Fit key={rows} class="table-name">
          <bdi>{seat.name}</bdi>
        </Fit>
        <p class="tv-notes">
          {points ? (
            <span class="tv-wins">{points}</span>
          ) : (
            seat.wins > 0 && <Wins count={seat.wins} />
          )}{" "}
          {!(points && seat.bot) && noteOn(seat)}
        </p>
      </div>
    </li>
  );
}

function noteOn(seat: Seat) {
  if (seat.bot && seat.level) return t("tv.bot_level", { level: t(`level.${seat.level}`) });
  if (!seat.online) return t("table.away");
  return seat.host ? t("tv.host") : null;
}

function Rules({ view, inPlaceOfLesson }: { view: View; inPlaceOfLesson: ComponentChildren }) {
  const steps = gameFor(view.rules)
    .lesson(view.rules, false, view.next_players)
    .map((line) => (
      <li>
        <Fit>{line}</Fit>
      </li>
    ));
  return (
    <>
      {inPlaceOfLesson || <ol class="tv-lesson">{steps}</ol>}
      <p class="tv-rules">
        <strong>{presetName(view)}</strong>
        {gameFor(view.rules)
          .inForce(view.rules)
          .map((phrase) => ` · ${phrase}`)}
        {view.next_players >= view.fewest_players && (
          <>
            {" "}
            · <strong>{t("tv.length", { length: rangeText(view.range_s) })}</strong>
          </>
        )}
      </p>
    </>
  );
}

// When no phone gets through, the likely causes. The host cannot test them by connecting to itself.

const PATIENCE_MS = 45000;
const CAUSES = ["wifi", "firewall", "vpn", "mobile_data"] as const;

function useNobodyCame(view: View) {
  const somebody =
    view.watchers.length > 0 || view.seats.some((seat) => seat.online && (seat.held || !seat.bot));
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    setWaited(false);
    if (somebody) return undefined;
    const timer = setTimeout(() => setWaited(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [somebody]);
  return waited && !somebody;
}

function Help() {
  return (
    <div class="tv-help" role="status">
      <h2 class="shout">{t("tv.help")}</h2>
      <ul>
        {CAUSES.map((cause) => (
          <li>{t(`tv.help.${cause}`)}</li>
        ))}
      </ul>
    </div>
  );
}
