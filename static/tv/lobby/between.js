// What the lobby and the standings share: the way in on the left, the audience and links below.

import { rich, t } from "../../common/text/i18n.js";
import { tablePath } from "../../common/link/page.js";
import { html, useRef, useState } from "../../common/ui/preact.js";
import { refusalText } from "../../common/text/words.js";
import { JoinColumn, addressOf } from "./join.js";
import { NameLine } from "./name-line.js";
import { NetworkPanel } from "./network-panel.js";
import { openTable } from "./network.js";
import { Panel } from "../controls/panel.js";
import { ReactionOf } from "../../common/table/reactions.js";

/** @import { Refusal, View } from "../../common/link/view" */
/** @import { Network, Show } from "../show" */

/** @param {{show: Show, children: unknown}} props */
export function BetweenGames({ show, children }) {
  const { view, network } = show;
  const [panel, setPanel] = useState(/** @type {"network" | "table" | null} */ (null));
  const [other, setOther] = useState(/** @type {{table: string} | Refusal | null} */ (null));
  const opening = useRef(false);
  const close = () => setPanel(null);

  // However often it is pressed, the button opens one table.
  const openAnother = async () => {
    setPanel("table");
    if (opening.current) return;
    opening.current = true;
    const opened = await openTable();
    opening.current = "table" in opened;
    setOther(opened);
  };

  return html`<${JoinColumn} network=${network} />
    <section class="tv-main">${children}</section>
    <nav class="tv-links">
      ${
        view.seats_free === 0 &&
        html`<button class="tv-button tv-offer" onClick=${openAnother}>${t("tv.another")}</button>`
      }
      ${view.game && html`<a class="tv-button" href="/games/${view.game}">${t("tv.replay")}</a>`}
      <a class="tv-button" href="${tablePath || "/"}" target="_blank">${t("tv.join_here")}</a>
      <a class="tv-button" href="/history">${t("tv.history")}</a>
      ${
        network &&
        network.local &&
        html`<button class="tv-button" onClick=${() => setPanel("network")}>${t("tv.network")}</button>`
      }
    </nav>
    ${
      panel === "network" &&
      html`<${NetworkPanel} network=${network} changeNetwork=${show.changeNetwork} onClose=${close} />`
    }
    ${
      panel === "table" &&
      other &&
      network &&
      html`<${OtherTable} opened=${other} network=${network} onClose=${close} />`
    }`;
}

/** @param {{opened: {table: string} | Refusal, network: Network, onClose: () => void}} props */
function OtherTable({ opened, network, onClose }) {
  if (!("table" in opened)) {
    return html`<${Panel} title=${t("tv.another")} onClose=${onClose}>
      <p class="tv-refusal" role="alert">${refusalText(opened)}</p>
    <//>`;
  }
  const path = `/t/${opened.table}`;
  const address = addressOf(network, path);
  return html`<${Panel} title=${t("tv.another.open", opened)} onClose=${onClose}>
    <div class="tv-other">
      <img class="tv-qr" src="${path}/qr.svg" alt=${t("tv.qr", { address })} />
      <div>
        <p>${t("tv.another.phones")}<strong>${address}</strong></p>
        <p>${t("tv.another.screen")}<strong>${address}/tv</strong></p>
        <a class="tv-button" href="${path}/tv" target="_blank">${t("tv.another.window")}</a>
      </div>
    </div>
  <//>`;
}

/** @param {{view: View}} props */
export function AudienceLine({ view }) {
  const { count, waiting } = view.audience;
  if (count === 0) return null;
  const watching = t("tv.watching", { count });
  /** @param {unknown} names */
  const sentence = (names) =>
    waiting.length ? [watching, " · ", rich("tv.waiting", { names })] : watching;
  return html`<div class="tv-audience-line">
    <${NameLine} names=${waiting} sentence=${sentence} />
    <${ReactionOf} seat=${null} />
  </div>`;
}
