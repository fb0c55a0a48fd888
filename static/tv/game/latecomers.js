// The way in during a game: a labelled corner, which opens to the size that scans across a room.

import { tablePath } from "../../common/link/page.js";
import { t } from "../../common/text/i18n.js";
import { Fit } from "../../common/ui/fit.js";
import { html, useEffect, useState } from "../../common/ui/preact.js";
import { Panel } from "../controls/panel.js";
import { JoinQr, WifiQr, addressOf } from "../lobby/join.js";
import { NetworkPanel } from "../lobby/network-panel.js";

/** @import { Network, Show } from "../show" */

/** The corner has room for one code, so with a Wi-Fi code the two take turns. */
const TURN_MS = 12000;

/** @param {{network: Network, locked: boolean, open: Show["open"]}} props */
export function Latecomers({ network, locked, open }) {
  const [showsCodes, setShowsCodes] = useState(false);
  const [turns, setTurns] = useState(0);
  const hasWifi = network.wifi !== null;
  useEffect(() => {
    if (!hasWifi) return undefined;
    const timer = setInterval(() => setTurns((count) => count + 1), TURN_MS);
    return () => clearInterval(timer);
  }, [hasWifi]);

  const wifiNow = hasWifi && turns % 2 === 1;
  const [upper, lower] = wordsBeside(network, wifiNow, locked);
  const onClose = () => setShowsCodes(false);
  const openNetwork = () => {
    onClose();
    open(NetworkPanel);
  };
  return html`<button class="tv-latecomers" onClick=${() => setShowsCodes(true)}>
      <span class="tv-late-words">
        <${Fit} as="span">${upper}<//>
        <span class="tv-late-address table-clipped">${lower}</span>
      </span>
      <${wifiNow ? WifiQr : JoinQr} network=${network} />
    </button>
    ${
      showsCodes &&
      html`<${Panel} title=${t("tv.late.title")} onClose=${onClose}>
        <${Codes} network=${network} />
        ${
          network.local &&
          html`<button class="tv-button" onClick=${openNetwork}>${t("tv.network")}</button>`
        }
      <//>`
    }`;
}

/** @type {(network: Network, isWifi: boolean, locked: boolean) => unknown[]} The corner's two lines. */
function wordsBeside(network, isWifi, locked) {
  const label = locked ? t("owner.locked") : t(isWifi ? "tv.late.wifi" : "tv.late.join");
  const address = addressOf(network, "");
  if (!tablePath) return [label, address];
  // Another table's address needs both, and half of it would lead to the main table.
  return locked || isWifi ? [label, null] : [address, tablePath];
}

/** @param {{network: Network}} props */
const Codes = ({ network }) => html`<div class="tv-invitation">
  ${
    network.wifi !== null &&
    html`<div>
      <${WifiQr} network=${network} />
      <${Fit}>${t("tv.wifi_first")}<//>
      <${Fit}><strong><bdi>${network.wifi}</bdi></strong><//>
    </div>`
  }
  <div>
    <${JoinQr} network=${network} />
    <${Fit}>${t("tv.scan")}<//>
    <${Fit}><strong>${addressOf(network, tablePath)}</strong><//>
  </div>
</div>`;
