// Third, second, and then the champion.

import { Character, colourOf } from "../art/character";
import type { Match, MatchStanding } from "../generated/types";
import { useSounds } from "../recap/cue";
import { STEPS_UP_MS } from "../store/slides";
import { t } from "../text/i18n";
import { classes } from "../ui/helpers";
import "./match.css";

const DRUM_ROLL_MS = 1150;

/**
 * In a ceremony: how many have
 * stepped up, and how long it has run. Otherwise all three are standing there.
 */
export function Podium({
  match,
  onPodium = STEPS_UP_MS.length,
  goneMs = Infinity,
}: {
  match: Match;
  onPodium?: number;
  goneMs?: number;
}) {
  const [third, second, champion] = STEPS_UP_MS;
  useSounds(
    [
      [third, "join"],
      [second, "truth"],
      [champion - DRUM_ROLL_MS, "lastPlay"],
      [champion, "champion"],
    ],
    goneMs,
  );
  const empty = STEPS_UP_MS.length - onPodium;
  return (
    <ol class="match-podium">
      {match.standings.slice(0, STEPS_UP_MS.length).map((row, index) => (
        <Step row={row} arrived={index >= empty} />
      ))}
    </ol>
  );
}

const Step = ({ row, arrived }: { row: MatchStanding; arrived: boolean }) => (
  <li data-place={row.place}>
    <div key={arrived} class={classes("match-stander", arrived && "match-arrived")}>
      {arrived ? (
        <>
          <Character character={row.character} mood={row.place === 1 ? "winning" : "sly"} />
          <p class="match-name table-clipped" style={{ color: colourOf(row.character) }}>
            <bdi>{row.name}</bdi>
          </p>
        </>
      ) : (
        <p class="match-unknown shout" aria-hidden="true">
          ?
        </p>
      )}
    </div>
    <div class="match-step">
      <p class="shout">{row.place}</p>
      {arrived && <p>{t("match.points", { count: row.points })}</p>}
    </div>
  </li>
);
