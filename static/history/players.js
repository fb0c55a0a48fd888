// Everyone's figures over all stored games. On a narrow screen each row wraps, and labels itself.

import { Character } from "../common/art/character.js";
import { language, t } from "../common/text/i18n.js";
import { html } from "../common/ui/preact.js";
import { Name } from "../common/text/names.js";

/** @import { Totals } from "./history" */

/** @type {Record<string, (player: Totals) => unknown>} */
const COLUMNS = {
  games: ({ games }) => figure(games),
  wins: ({ wins }) => figure(wins),
  titles: ({ titles }) => figure(titles),
  through: (player) => share(player.lies_through, player.lies),
  right: (player) => share(player.challenges_right, player.challenges),
};

/** @param {{players: Totals[]}} props */
export function Players({ players }) {
  const anyTitles = players.some(({ titles }) => titles > 0);
  const columns = Object.keys(COLUMNS).filter((column) => anyTitles || column !== "titles");
  // The roles keep it a table to a screen reader when the stylesheet lays it out otherwise.
  return html`<section>
    <h2 class="shout" id="all-time">${t("history.all_time")}</h2>
    <table class="totals" role="table" aria-labelledby="all-time">
      <thead>
        <tr role="row">
          <th role="columnheader"><span class="for-readers">${t("history.column.player")}</span></th>
          ${columns.map((column) => html`<th role="columnheader">${t(`history.column.${column}`)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${players.map((player) => html`<${Row} player=${player} columns=${columns} />`)}
      </tbody>
    </table>
  </section>`;
}

/** @param {{player: Totals, columns: string[]}} props */
const Row = ({ player, columns }) => html`<tr role="row">
  <th role="rowheader">
    <div>
      <${Character} character=${player.character} />
      <p>
        <${Name} player=${player} />
        ${player.bot && html` <small>${t("history.bot", { level: t(`level.${player.level || "steady"}`) })}</small>`}
      </p>
    </div>
  </th>
  ${columns.map(
    (column) =>
      html`<td role="cell" data-label=${t(`history.column.${column}`)}>${COLUMNS[column](player)}</td>`,
  )}
</tr>`;

/** @param {unknown} value */
const figure = (value) => html`<span class="shout">${value}</span>`;

/** @type {(count: number, of: number) => unknown} */
const share = (count, of) => [
  figure(of ? (count / of).toLocaleString(language(), { style: "percent" }) : "–"),
  html`<small>${t("history.share", { count, of })}</small>`,
];
