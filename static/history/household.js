// The household round its table, each face a link to that member's card, and the house's records.

import { linkTo } from "../common/archive/way-back.js";
import { Character } from "../common/art/character.js";
import { EmptyPlaque, Plaque, RECORD_KINDS } from "../common/house/records.js";
import { t } from "../common/text/i18n.js";
import { html } from "../common/ui/preact.js";
import { gamesText } from "./games.js";
import { Pager } from "./pager.js";

/** @import { Face, History, House, Totals } from "../common/link/history" */

const FACES_A_PAGE = 12;

/** @type {(house: House, who: Face) => boolean} */
export const isChampion = ({ champion }, who) => champion !== null && isSame(champion, who);

/** @type {(one: Face, other: Face) => boolean} Both are under their latest name and face. */
export const isSame = (one, other) => one.name === other.name && one.character === other.character;

/** @param {{past: History, showFrom: (first: number) => void}} props */
export function Household({ past: { house, players, players_from, players_total }, showFrom }) {
  const shown = players.slice(0, FACES_A_PAGE);
  const peopleFirst = [...shown.filter(({ bot }) => !bot), ...shown.filter(({ bot }) => bot)];
  return html`<section class="household">
    <div class="section-head">
      <h2 class="shout">${t("history.household")}</h2>
      <p>${t("history.household.about")}</p>
    </div>
    <ul class="members">
      ${peopleFirst.map(
        (player) =>
          html`<li><${Member} player=${player} crowned=${isChampion(house, player)} /></li>`,
      )}
    </ul>
    <${Pager}
      page=${Math.floor(players_from / FACES_A_PAGE) + 1}
      pages=${Math.ceil(players_total / FACES_A_PAGE)}
      labels=${[t("history.previous"), t("history.next")]}
      turnTo=${(/** @type {number} */ page) => showFrom((page - 1) * FACES_A_PAGE)}
    />
  </section>`;
}

/** @param {{player: Totals, crowned: boolean}} props A bot has no card. */
function Member({ player: { id, name, character, games, wins, bot, level }, crowned }) {
  const link = id === null ? {} : { id, href: linkTo("/history", { member: id }) };
  return html`<${bot ? "div" : "a"} class="member" ...${link}>
    <${Character} character=${character} mood=${crowned ? "winning" : "calm"} />
    <bdi>${name}</bdi>
    ${crowned && html`<span class="for-readers">${t("household.champion")}</span>`}
    <small>${wins ? t("wins", { count: wins }) : gamesText(games)}</small>
    ${bot && html`<small>${t("history.bot", { level: t(`level.${level || "steady"}`) })}</small>`}
  <//>`;
}

/** @param {{house: House}} props */
export const Records = ({ house }) => html`<section>
  <h2 class="shout">${t("history.records")}</h2>
  <ul class="plaques">
    ${RECORD_KINDS.map((kind) => {
      const record = house.records.find((each) => each.kind === kind);
      return record ? html`<${Plaque} record=${record} />` : html`<${EmptyPlaque} kind=${kind} />`;
    })}
  </ul>
</section>`;
