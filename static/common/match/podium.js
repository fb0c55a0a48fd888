// Third, second, and then the champion.

import { Character, colourOf } from "../art/character.js";
import { useSounds } from "../show/timed.js";
import { useRedrawIn } from "../table/timing.js";
import { t } from "../text/i18n.js";
import { classes, html } from "../ui/preact.js";

/** @import { Match, MatchStanding } from "../link/view" */

/** When each of the first three steps up, from the start of the podium. */
const STEPS_UP_MS = [7000, 3600, 1200];
export const CHAMPION_AT_MS = STEPS_UP_MS[0];
const DRUM_ROLL_MS = 1150;

/** @param {{match: Match, goneMs?: number}} props Without `goneMs`, all three are standing there. */
export function Podium({ match, goneMs = Infinity }) {
  const [champion, second, third] = STEPS_UP_MS;
  useSounds(
    [
      [third, "join"],
      [second, "truth"],
      [champion - DRUM_ROLL_MS, "lastPlay"],
      [champion, "champion"],
    ],
    goneMs,
  );
  const waits = STEPS_UP_MS.map((atMs) => atMs - goneMs).filter((ms) => ms > 0);
  useRedrawIn(waits.length ? Math.min(...waits) : null);
  return html`<ol class="match-podium">
    ${match.standings
      .slice(0, STEPS_UP_MS.length)
      .map((row, index) => html`<${Step} row=${row} arrived=${goneMs >= STEPS_UP_MS[index]} />`)}
  </ol>`;
}

/** @param {{row: MatchStanding, arrived: boolean}} props */
const Step = ({ row, arrived }) => html`<li data-place=${row.place}>
  <div key=${arrived} class=${classes("match-stander", arrived && "match-arrived")}>
    ${
      arrived
        ? html`<${Character} character=${row.character} mood=${row.place === 1 ? "winning" : "sly"} />
          <p class="match-name table-clipped" style=${{ color: colourOf(row.character) }}>
            <bdi>${row.name}</bdi>
          </p>`
        : html`<p class="match-unknown shout" aria-hidden="true">?</p>`
    }
  </div>
  <div class="match-step">
    <p class="shout">${row.place}</p>
    ${arrived && html`<p>${t("match.points", { count: row.points })}</p>`}
  </div>
</li>`;
