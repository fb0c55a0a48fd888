// The lobby's memory: the reigning champion, and how the last evening ended.

import { Character } from "../../common/art/character.js";
import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";

/** @import { Evening, Face } from "../../common/link/view" */

/** @param {{champion: Face, evening: Evening | null}} props */
export const LastTime = ({ champion, evening }) =>
  html`<div class="last-time">
    <${Character} character=${champion.character} mood="winning" />
    <div class="grows">
      <p class="reigning">${t("household.champion")}${" · "}<bdi class="shout">${champion.name}</bdi></p>
      ${
        evening &&
        evening.winners.length > 0 &&
        html`<small>${t("household.last_time", { count: evening.games })}</small>
          <p>${evening.winners.map((winner) => html`<${Wins} ...${winner} />`)}</p>`
      }
    </div>
  </div>`;

/** @param {{name: string, wins: number}} props */
const Wins = ({ name, wins }) =>
  html`<span class="last-wins">
    <bdi>${name}</bdi> <span role="img" aria-label=${t("wins", { count: wins })}>★${wins}</span>
  </span>`;
