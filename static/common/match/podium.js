// Third, second, and then the champion.

import { Character, colourOf } from "../art/character.js";
import { useSounds } from "../show/timed.js";
import { STEPS_UP_MS } from "../store/ceremony-slides.js";
import { t } from "../text/i18n.js";
import { classes, html } from "../ui/preact.js";

/** @import { Match, MatchStanding } from "../link/view" */

const DRUM_ROLL_MS = 1150;

/**
 * @param {{match: Match, onPodium?: number, goneMs?: number}} props In a ceremony: how many have
 *   stepped up, and how long it has run. Otherwise all three are standing there.
 */
export function Podium({ match, onPodium = STEPS_UP_MS.length, goneMs = Infinity }) {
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
  return html`<ol class="match-podium">
    ${match.standings
      .slice(0, STEPS_UP_MS.length)
      .map((row, index) => html`<${Step} row=${row} arrived=${index >= empty} />`)}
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
