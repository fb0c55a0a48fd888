// The history page: the household, its records and its past games, or else one member's card.
// What it shows is all in its address, so Back and the links from a card or a replay return to it.

import { LoadFailed, Masthead, moveFocus, useArrows } from "../common/archive/frame.js";
import { useJson } from "../common/archive/load.js";
import { linkTo } from "../common/archive/way-back.js";
import { Character } from "../common/art/character.js";
import { root } from "../common/link/page.js";
import { deviceToken } from "../common/link/token.js";
import { loadText, t, useLanguage } from "../common/text/i18n.js";
import { hearEveryFinger } from "../common/ui/fingers.js";
import { html, render, useLayoutEffect, useState } from "../common/ui/preact.js";
import { Card } from "./card.js";
import { DeleteHistory } from "./delete.js";
import { Games } from "./games.js";
import { Household, Records } from "./household.js";
import { moveUpOrDown } from "./remote.js";

/** @import { History } from "../common/link/history" */

const headers = { Authorization: `Bearer ${deviceToken()}` };

function Page() {
  useLanguage();
  useArrows(["ArrowLeft", "ArrowRight"], moveFocus);
  useArrows(["ArrowUp", "ArrowDown"], moveUpOrDown);
  const member = new URLSearchParams(location.search).get("member");
  return member ? html`<${CardPage} id=${encodeURIComponent(member)} />` : html`<${HistoryPage} />`;
}

function HistoryPage() {
  const [query, setQuery] = useState(location.search);
  /** @param {Record<string, number>} where */
  const turn = (where) => {
    history.replaceState(null, "", linkTo("/history", where));
    setQuery(location.search);
  };
  const { data, failed, reload } = useJson(`/history.json${query}`, { headers });
  const past = /** @type {History | null} */ (data);

  // A card or a replay names itself in its link back, so that a remote is where it was.
  useLayoutEffect(() => {
    const cameBackFrom = document.getElementById(location.hash.slice(1));
    if (cameBackFrom) cameBackFrom.focus();
  }, [past === null]);

  return html`
    <${Masthead} title=${t("history.title")} />
    <main>
      ${failed && html`<${LoadFailed} retry=${reload} />`}
      ${past && !past.total && html`<${Nothing} title=${t("history.empty")} hint=${t("history.empty.hint")} />`}
      ${
        past &&
        past.total > 0 &&
        html`<div class="history">
          <${Household} past=${past} showFrom=${(/** @type {number} */ players_from) => turn({ players_from })} />
          <${Records} house=${past.house} />
          <${Games} past=${past} turnTo=${(/** @type {number} */ page) => turn({ page })} />
          ${past.can_delete && html`<${DeleteHistory} total=${past.total} headers=${headers} onDeleted=${reload} />`}
        </div>`
      }
    </main>
  `;
}

/** @param {{id: string}} props */
function CardPage({ id }) {
  const { data: card, failed, isGone, reload } = useJson(`/members/${id}.json`, { headers });
  return html`
    <${Masthead} title=${t("history.household")}>
      <a class="button" href="${linkTo("/history")}#${id}">${t("history.title")}</a>
    <//>
    <main>
      ${isGone && html`<${Nothing} title=${t("refusal.no_such_member")} />`}
      ${failed && !isGone && html`<${LoadFailed} retry=${reload} />`}
      ${card && html`<${Card} card=${card} headers=${headers} />`}
    </main>
  `;
}

/** @param {{title: string, hint?: string}} props */
const Nothing = ({ title, hint }) => html`
  <div class="notice" role="status">
    <${Character} character="owl" mood="asleep" />
    <h2 class="shout">${title}</h2>
    ${hint && html`<p>${hint}</p>`}
  </div>
`;

hearEveryFinger();
loadText(["history", "household", "member"]).then(() => render(html`<${Page} />`, root));
