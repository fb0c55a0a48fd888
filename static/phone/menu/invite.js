// The way in for someone else: the join code and address, and the Wi-Fi's code if there is one.

import { fetchOnce } from "../../common/link/fetching.js";
import { tablePath } from "../../common/link/page.js";
import { t } from "../../common/text/i18n.js";
import { html, useEffect, useState } from "../../common/ui/preact.js";
import { named } from "../parts/controls.js";
import { Sheet } from "../parts/sheet.js";

/** @import { Phone } from "../phone" */

/** @typedef {{origin: string, wifi: string | null, revision: string}} Network */

/** @param {{phone: Phone}} props */
export const InviteSheet = ({ phone }) =>
  html`<${Sheet} phone=${phone} title=${t("invite")} forOthers><${JoinCode} /><//>`;

/** The server names the address, since this page may be on "localhost". */
export function JoinCode() {
  const [network, setNetwork] = useState(/** @type {Network | "failed" | null} */ (null));
  useEffect(() => {
    fetchOnce("/network")
      .then((response) => response.json())
      .then(setNetwork, () => setNetwork("failed"));
  }, []);
  if (network === "failed") return html`<p role="alert">${t("refusal.offline")}</p>`;
  if (!network) return html`<div class="code"></div>`;
  const { origin, wifi, revision } = network;
  return html`<img class="code" src="${tablePath}/qr.svg?${revision}" alt=${t("invite.code")} />
    <p class="lead">${t("invite.about")}</p>
    <p class="address">${origin}${tablePath}</p>
    ${
      wifi !== null &&
      html`<p class="lead">${named(["invite.wifi", { name: wifi }])}</p>
        <img class="code" src="/wifi.svg?${revision}" alt=${t("invite.wifi", { name: wifi })} />`
    }`;
}
