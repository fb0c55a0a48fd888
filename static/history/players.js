// Everyone's figures over all stored games.

import { Character } from "../common/art/character.js";
import { language, t } from "../common/text/i18n.js";
import { html } from "../common/ui/preact.js";
import { Name } from "../common/text/names.js";

/** @import { Totals } from "./history" */

const COLUMNS = ["games", "wins", "through", "right"];

/** @param {{players: Totals[]}} props */
export const Players = ({ players }) => html`
  <section>
    <h2 class="shout" id="all-time">${t("history.all_time")}</h2>
    <table class="totals" aria-labelledby="all-time">
      <thead>
        <tr>
          <th scope="col"><span class="for-readers">${t("history.column.player")}</span></th>
          ${COLUMNS.map((column) => html`<th scope="col">${t(`history.column.${column}`)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${players.map(
          (player) => html`
            <tr>
              <th scope="row">
                <div>
                  <${Character} character=${player.character} />
                  <p>
                    <${Name} player=${player} />
                    ${player.bot && html` <small>${t("history.bot", { level: t(`level.${player.level || "steady"}`) })}</small>`}
                  </p>
                </div>
              </th>
              <td><span class="shout">${player.games}</span></td>
              <td><span class="shout">${player.wins}</span></td>
              <${Share} count=${player.lies_through} of=${player.lies} />
              <${Share} count=${player.challenges_right} of=${player.challenges} />
            </tr>
          `,
        )}
      </tbody>
    </table>
  </section>
`;

/** @param {{count: number, of: number}} props */
const Share = ({ count, of }) => html`
  <td>
    <span class="shout">
      ${of ? (count / of).toLocaleString(language(), { style: "percent" }) : "–"}
    </span>
    <small>${t("history.share", { count, of })}</small>
  </td>
`;
