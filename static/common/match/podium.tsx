// Third, second, and then the champion.

import { Character, colourOf } from "../art/character";
import type { Match, MatchStanding } from "../generated/types";
import { useSounds } from "../recap/cue";
import { STEPS_UP_MS } from "../store/slides";
import { t } from "../text/i18n";
import { classes } from "../ui/helpers";
import { aheadBy, onThePodium } from "./words";
import "./match.css";

const DRUM_ROLL_MS = 1150;
/** match.css sizes the faces on a step for up to this many, and any more as these. */
const CROWDS = 5;

/** A ceremony says how many steps are filled, and how long it has run. Otherwise all are filled. */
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
  const places = Array.from(new Set(onThePodium(match).map(({ place }) => place)));
  return (
    <ol class="match-podium">
      {places.map((place) => (
        <Step
          rows={match.standings.filter((row) => row.place === place)}
          arrived={place > STEPS_UP_MS.length - onPodium}
        />
      ))}
    </ol>
  );
}

/** Everyone who shares a place shares its step. */
function Step({ rows, arrived }: { rows: MatchStanding[]; arrived: boolean }) {
  const [{ place, points }] = rows;
  const why = aheadBy(rows[rows.length - 1]);
  return (
    <li data-place={place} data-crowd={Math.min(rows.length, CROWDS)}>
      <div key={arrived} class={classes("match-standers", arrived && "match-arrived")}>
        {arrived ? (
          rows.map(({ name, character }) => (
            <div class="match-stander">
              <Character character={character} mood={place === 1 ? "winning" : "sly"} />
              <p class="match-name table-clipped" style={{ color: colourOf(character) }}>
                <bdi>{name}</bdi>
              </p>
            </div>
          ))
        ) : (
          <p class="match-unknown shout" aria-hidden="true">
            ?
          </p>
        )}
      </div>
      <div class="match-step">
        <p class="shout">{place}</p>
        {arrived && <p>{t("match.points", { count: points })}</p>}
        {arrived && why && <p class="match-why">{why}</p>}
      </div>
    </li>
  );
}
