// One page of past games, each a link to its replay.

import { Character } from "../common/art/character.js";
import { language, rich, t } from "../common/text/i18n.js";
import { html, useRef } from "../common/ui/preact.js";
import { presetName } from "../common/text/words.js";
import { Names } from "../common/text/names.js";
import { Match } from "./match.js";
import { Pager } from "./pager.js";
import { linkTo } from "../common/archive/way-back.js";

/** @import { History, Summary } from "../common/link/history" */

/** @param {number} count */
export const gamesText = (count) =>
  t("history.games", { count, number: count.toLocaleString(language()) });

/** @param {{past: History, turnTo: (page: number) => void}} props */
export function Games({ past: { games, matches, page, pages, total, damaged }, turnTo }) {
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  /** @param {number} number */
  const turn = (number) => {
    turnTo(number);
    /** @type {HTMLElement} */ (heading.current).focus();
  };
  return html`
    <section class="games">
      <h2 class="shout" tabindex="-1" ref=${heading}>
        ${gamesText(total)}
      </h2>
      <ol>
        ${games.map((game) => {
          const match = matches.find(({ id }) => id === game.match);
          if (!match) return listed(game);
          const its = games.filter((each) => each.match === match.id);
          return (
            its[0] === game &&
            html`<li key=${game.id} class="games-match"><${Match} match=${match}>${its.map(listed)}<//></li>`
          );
        })}
      </ol>
      ${damaged > 0 && html`<p class="damaged" role="status">${t("history.damaged", { count: damaged })}</p>`}
      <${Pager} page=${page} pages=${pages} labels=${[t("history.newer"), t("history.older")]} turnTo=${turn} />
    </section>
  `;
}

/** @param {Summary} game */
const listed = (game) => html`<li key=${game.id}><${Game} game=${game} /></li>`;

/** @param {{game: Summary}} props */
function Game({ game }) {
  const winners = game.winners.map((seat) => game.players[seat]);
  const others = game.players.filter((player) => !winners.includes(player));
  const names = html`<${Names} players=${winners} />`;
  const ended = new Date(game.ended * 1000).toLocaleString(language(), {
    year: "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return html`
    <a class="game" id=${game.id} href=${linkTo(`/games/${game.id}`)}>
      <${Character} character=${winners[0].character} mood="winning" />
      <div>
        <p class="game-winner">${rich("history.won", { count: winners.length, names })}</p>
        ${
          others.length > 0 &&
          html`<p>${rich("history.against", { names: html`<${Names} players=${others} />` })}</p>`
        }
        <p class="game-facts">
          ${[ended, presetName(game), t("history.plays", { count: game.plays })].join("\u00a0· ")}
        </p>
      </div>
      <svg class="game-watch" viewBox="0 0 24 24" role="img" aria-label=${t("history.watch")}>
        <path d="M8 5v14l11-7z" />
      </svg>
    </a>
  `;
}
