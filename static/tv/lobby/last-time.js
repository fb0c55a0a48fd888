// The lobby's memory: the reigning champion, beside how the last evening ended.

import { Character } from "../../common/art/character.js";
import { t } from "../../common/text/i18n.js";
import { Name } from "../../common/text/names.js";
import { Fit } from "../../common/ui/fit.js";
import { html } from "../../common/ui/preact.js";

/** @import { Evening, Face } from "../../common/link/view" */

/** @param {{champion: Face, evening: Evening | null}} props */
export const LastTime = ({ champion, evening }) => html`<div class="tv-last-time">
  <div class="table-face"><${Character} character=${champion.character} mood="winning" /></div>
  <div class="tv-reigning">
    <${Fit} as="h2">${t("household.champion")}<//>
    <p class="shout table-clipped"><${Name} player=${champion} /></p>
  </div>
  ${
    evening &&
    evening.winners.length > 0 &&
    html`<div class="tv-evening">
      <${Fit} as="h2">${t("household.last_time", { count: evening.games })}<//>
      <ol>
        ${evening.winners.map(
          (winner) => html`<li>
            <${Character} character=${winner.character} mood="sly" />
            <span class="table-clipped"><${Name} player=${winner} /></span>
            <${Wins} count=${winner.wins} />
          </li>`,
        )}
      </ol>
    </div>`
  }
</div>`;

/** @param {{count: number}} props */
export const Wins = ({ count }) =>
  html`<span class="tv-wins" role="img" aria-label=${t("wins", { count })}>★${count}</span>`;
