// The other tables: those that are open already, and a way to open one more.

import { MAIN_TABLE, table as ourTable } from "../../common/link/page.js";
import { t } from "../../common/text/i18n.js";
import { refusalText } from "../../common/text/words.js";
import { html, useEffect, useRef, useState } from "../../common/ui/preact.js";
import { Panel } from "../controls/panel.js";
import { addressOf } from "./join.js";
import { listTables, openTable } from "./network.js";

/** @import { Refusal } from "../../common/link/view" */
/** @import { Network, OpenTable } from "../show" */

/** Tables open, fill and close, and this one's view says nothing of that. */
const REFRESH_MS = 5000;

/** @param {{full: boolean, network: Network}} props `full` is whether this table is. */
export function OtherTables({ full, network }) {
  const [tables, setTables] = useState(/** @type {OpenTable[]} */ ([]));
  const [shown, setShown] = useState(/** @type {{table: string} | Refusal | null} */ (null));
  const busy = useRef(false);

  const refresh = async () => {
    const all = await listTables();
    if (!all) return [];
    const others = all.filter(({ table }) => table !== ourTable);
    setTables(others);
    const isGone = (/** @type {string} */ code) => others.every(({ table }) => table !== code);
    setShown((before) => (before && "table" in before && isGone(before.table) ? null : before));
    return others;
  };
  useEffect(() => {
    refresh();
    const timer = setInterval(() => busy.current || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  /**
   * Show a table that suits, and open one only if none does. A doubled press opens one at most.
   * @param {(table: OpenTable) => boolean} suits
   */
  const offer = async (suits) => {
    if (busy.current) return;
    busy.current = true;
    const chosen = (await refresh()).find(suits) || (await openTable());
    await refresh();
    setShown(chosen);
    busy.current = false;
  };

  if (!full && tables.length === 0) return null;
  const allInUse = tables.every(({ people }) => people > 0);
  return html`<button
      class=${full ? "tv-button tv-offer" : "tv-button"}
      onClick=${() => offer(({ places_free: free }) => !full || free > 0)}
    >
      ${t(full ? "tv.another" : "tv.tables")}
    </button>
    ${
      shown &&
      html`<${Panel}
        title=${"table" in shown ? t("tv.another.open", shown) : t("tv.another")}
        onClose=${() => setShown(null)}
      >
        ${
          "table" in shown
            ? html`<${WayIn} code=${shown.table} network=${network} />`
            : html`<p class="tv-refusal" role="alert">${refusalText(shown)}</p>`
        }
        <div class="tv-choices tv-tables">
          ${tables.map(
            (each) => html`<button
              key=${each.table}
              class="tv-button"
              aria-pressed=${"table" in shown && each.table === shown.table}
              onClick=${() => setShown(each)}
            >
              ${t("tv.tables.one", { table: each.table, count: each.people })}
            </button>`,
          )}
          ${
            allInUse &&
            html`<button class="tv-button" onClick=${() => offer(({ people }) => people === 0)}>
              ${t("tv.tables.new")}
            </button>`
          }
        </div>
      <//>`
    }`;
}

/** @param {{code: string, network: Network}} props */
function WayIn({ code, network }) {
  const path = code === MAIN_TABLE ? "" : `/t/${code}`;
  const address = addressOf(network, path);
  return html`<div class="tv-other">
    <img class="tv-qr" src="${path}/qr.svg?${network.revision}" alt=${t("tv.qr", { address })} />
    <div>
      <p>${t("tv.another.phones")}<strong>${address}</strong></p>
      <p>${t("tv.another.screen")}<strong>${address}/tv</strong></p>
      <a class="tv-button" href="${path}/tv" target="_blank">${t("tv.another.window")}</a>
    </div>
  </div>`;
}
