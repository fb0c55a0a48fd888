// For the host machine's own screen: which address the QR code holds, and the Wi-Fi code.

import { t } from "../../common/text/i18n.js";
import { html, useState } from "../../common/ui/preact.js";
import { refusalText } from "../../common/text/words.js";
import { Panel, Switch } from "../controls/panel.js";

/** @import { Refusal } from "../../common/link/view" */
/** @import { Network, Show } from "../show" */

/** @param {{show: Show}} props */
export const NetworkButton = ({ show: { network, open } }) =>
  network &&
  network.local &&
  html`<button class="tv-button" onClick=${() => open(NetworkPanel)}>${t("tv.network")}</button>`;

/** @param {{show: Show & {network: Network}, onClose: () => void}} props */
export function NetworkPanel({ show: { network, changeNetwork }, onClose }) {
  const [refusal, setRefusal] = useState(/** @type {Refusal | null} */ (null));
  const change = (/** @type {object} */ wish) => changeNetwork(wish).then(setRefusal);
  const [open, setOpen] = useState(false);
  const [name, setName] = useState(network.wifi || "");
  const hasPassword = network.wifi_locked && name === network.wifi;
  const isOpen = open && hasPassword;
  const current = new URL(network.origin).hostname;

  /** @param {Event} event */
  const showWifi = async (event) => {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    // An empty field keeps the password that this network already has.
    const password = isOpen ? "" : form.get("wifi-password") || undefined;
    const wifi = { name, password };
    const refused = await changeNetwork({ wifi });
    if (refused) setRefusal(refused);
    else onClose();
  };

  return html`<${Panel} title=${t("tv.network")} onClose=${onClose}>
    <h3>${t("tv.network.address")}</h3>
    <div class="tv-choices tv-addresses">
      ${network.choices.map(
        ({ address, adapter }) =>
          html`<button
            class="tv-button"
            aria-pressed=${address === current}
            onClick=${() => change({ address })}
          >
            ${address} · ${adapter}
          </button>`,
      )}
    </div>
    <h3>${t("tv.network.wifi")}</h3>
    <form class="tv-wifi-form" onSubmit=${showWifi}>
      <label>
        ${t("tv.network.name")}
        <input name="wifi-name" required maxlength="32" pattern=".*\\S.*" autocomplete="off"
          value=${name} onInput=${(/** @type {any} */ event) => setName(event.target.value)} />
      </label>
      <label>
        ${t("tv.network.password")}
        <input name="wifi-password" type="password" maxlength="64" autocomplete="off"
          disabled=${isOpen} placeholder=${hasPassword && !open ? t("tv.network.kept") : ""} />
      </label>
      ${
        hasPassword &&
        html`<${Switch} label=${t("tv.network.open")} on=${open} onClick=${() => setOpen(!open)} />`
      }
      <button class="tv-button">${t("tv.network.show")}</button>
      ${
        network.wifi !== null &&
        html`<button class="tv-button" type="button" onClick=${() => change({ wifi: null })}>
        ${t("tv.network.hide")}
      </button>`
      }
    </form>
    <p class="tv-refusal" role="alert">${refusal && refusalText(refusal)}</p>
  <//>`;
}
