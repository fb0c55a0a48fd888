// The standings of a match. The latest game's points are counted on, and then people change places.

import { useEffect, useState } from "preact/hooks";
import { Character, colourOf } from "../art/character";
import { playSound } from "../audio/speaker";
import type { Match, MatchStanding, View } from "../generated/types";
import { ReactionOf } from "../table/reactions";
import { t } from "../text/i18n";
import { classes } from "../ui/helpers";
import { aheadBy } from "./words";
import "./match.css";

const FIRST_MS = 900;
const COUNTING_MS = 1500;
const QUICKEST_MS = 60;

/**
 * As wide as its parent, in rows of --row.
 * `most` limits the
 * rows, and `settled` leaves the counting out.
 */
export function Scoreboard({
  view,
  match,
  most = Infinity,
  settled = false,
}: {
  view: View;
  match: Match;
  most?: number;
  settled?: boolean;
}) {
  const rows = shortened(match.standings, most);
  const counted = useCounting(Math.max(0, ...rows.map(gainOf)), settled);
  const earlier = rows
    .map((row, index) => ({ row, index }))
    .sort((one, other) => one.row.place_before - other.row.place_before || one.index - other.index)
    .map(({ row }) => row);
  return (
    <ol class={classes("match-board", counted === Infinity && "match-settled")}>
      {rows.map((row, index) => {
        const seat = view.seats.findIndex(({ id }) => id === row.id);
        const drop = counted === Infinity ? 0 : earlier.indexOf(row) - index;
        // Before the first game everyone is level, so nobody has moved.
        const moved = counted === Infinity && match.played > 1 ? row.place_before - row.place : 0;
        return <Row key={row.id} {...{ row, seat, counted, drop, moved }} />;
      })}
    </ol>
  );
}

/** Those who left go first. */
function shortened(standings: MatchStanding[], most: number): MatchStanding[] {
  const matters = ({ here, place }: MatchStanding) => here || place === 1;
  const kept = [...standings.filter(matters), ...standings.filter((row) => !matters(row))];
  return standings.filter((row) => kept.indexOf(row) < most);
}

const gainOf = ({ gained }: MatchStanding) => (gained ? gained.points : 0);

/** Rises from 0 to `top`, and then to Infinity. */
function useCounting(top: number, settled: boolean): number {
  const still = settled || top === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches;
  const [counted, setCounted] = useState(still ? Infinity : 0);
  useEffect(() => {
    if (counted === Infinity) return undefined;
    const done = counted >= top;
    const waitMs = counted === 0 || done ? FIRST_MS : Math.max(QUICKEST_MS, COUNTING_MS / top);
    const timer = setTimeout(() => {
      playSound(done ? "sweep" : "tick");
      setCounted(done ? Infinity : counted + 1);
    }, waitMs);
    return () => clearTimeout(timer);
  }, [counted]);
  return counted;
}

function Row({
  row,
  seat,
  counted,
  drop,
  moved,
}: {
  row: MatchStanding;
  seat: number;
  counted: number;
  drop: number;
  moved: number;
}) {
  const settled = counted === Infinity;
  const place = settled ? row.place : row.place_before;
  const points = row.points - Math.max(0, gainOf(row) - counted);
  const mood = settled && place === 1 ? "winning" : seat < 0 ? "asleep" : "calm";
  return (
    <li style={{ transform: `translateY(${drop * 100}%)` }}>
      <div class={classes("match-row", settled && place === 1 && "match-leader")}>
        <span class="match-place shout">{place}</span>
        <div class="table-face">
          <Character character={row.character} mood={mood} />
          {seat >= 0 && <ReactionOf seat={seat} />}
        </div>
        <p class="match-name table-clipped" style={{ color: colourOf(row.character) }}>
          <bdi>{row.name}</bdi>
        </p>
        {settled && aheadBy(row) && <span class="match-why">{aheadBy(row)}</span>}
        {moved !== 0 && <Move places={moved} />}
        <span class="match-gain shout">{row.gained && `+${row.gained.points}`}</span>
        <span class="match-points shout" aria-hidden="true">
          {points}
        </span>
        <span class="for-readers">{t("match.points", { count: row.points })}</span>
      </div>
    </li>
  );
}

function Move({ places }: { places: number }) {
  const [way, count] = [places > 0 ? "up" : "down", Math.abs(places)] as const;
  return (
    <span class={`match-move match-${way}`} role="img" aria-label={t(`match.${way}`, { count })}>
      <svg viewBox="-5 -5 10 10">
        <path d="M0 -4L5 4H-5Z" />
      </svg>
      {count}
    </span>
  );
}
