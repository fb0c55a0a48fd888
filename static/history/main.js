// The history page: past games, and everyone's figures over all of them.

import { Character } from "../common/art/character.js";
import { loadText, t, useLanguage } from "../common/text/i18n.js";
import { hearEveryFinger } from "../common/ui/fingers.js";
import { root } from "../common/link/page.js";
import { deviceToken } from "../common/link/token.js";
import { html, render, useState } from "../common/ui/preact.js";
import { DeleteHistory } from "./delete.js";
import { LoadFailed, Masthead, moveFocus, useArrows } from "../common/archive/frame.js";
import { Games } from "./games.js";
import { useJson } from "../common/archive/load.js";
import { Players } from "./players.js";

/** @import { History } from "./history" */

const headers = { Authorization: `Bearer ${deviceToken()}` };

function HistoryPage() {
  useLanguage();
  useArrows(["ArrowLeft", "ArrowRight"], moveFocus);
  // Kept with the browser's history entry, so that Back from a replay returns to the same page.
  const [page, setPage] = useState(Number(history.state) || 1);
  /** @param {number} number */
  const turnTo = (number) => {
    history.replaceState(number, "");
    setPage(number);
  };
  const { data, failed, reload } = useJson(`/history.json?page=${page}`, { headers });
  const past = /** @type {History | null} */ (data);
  return html`
    <${Masthead} title=${t("history.title")} />
    <main>
      ${failed && html`<${LoadFailed} retry=${reload} />`}
      ${past && !past.total && html`<${NoGames} />`}
      ${
        past &&
        past.total > 0 &&
        html`
        <div class="history">
          <${Games} past=${past} turnTo=${turnTo} />
          <div>
            <${Players} players=${past.players} />
            ${
              past.can_delete &&
              html`<${DeleteHistory} total=${past.total} headers=${headers} onDeleted=${reload} />`
            }
          </div>
        </div>
      `
      }
    </main>
  `;
}

const NoGames = () => html`
  <div class="notice" role="status">
    <${Character} character="owl" mood="asleep" />
    <h2 class="shout">${t("history.empty")}</h2>
    <p>${t("history.empty.hint")}</p>
  </div>
`;

hearEveryFinger();
loadText(["history"]).then(() => render(html`<${HistoryPage} />`, root));
