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
  const current = new URL(network.origin).hostname;
  /** @param {object} wish Resolves to whether it was granted. */
  const change = async (wish) => {
    const refused = await changeNetwork(wish);
    setRefusal(refused);
    return !refused;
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
    <${WifiForm}
      key=${network.wifi}
      network=${network}
      show=${async (/** @type {object} */ wifi) => (await change({ wifi })) && onClose()}
      remove=${() => change({ wifi: null })}
    />
    <p class="tv-refusal" role="alert">${refusal && refusalText(refusal)}</p>
  <//>`;
}

/**
 * The server keeps its password unless it is sent one, so a new name has to come with its own.
 * @param {{network: Network, show: (wifi: object) => void, remove: () => void}} props
 */
function WifiForm({ network, show, remove }) {
  const [name, setName] = useState(network.wifi || "");
  const [isOpen, setOpen] = useState(network.wifi !== null && !network.wifi_locked);
  const keepsPassword = network.wifi_locked && name === network.wifi && !isOpen;

  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    show({ name, password: isOpen ? "" : form.get("wifi-password") || undefined });
  };

  return html`<form class="tv-wifi-form" onSubmit=${submit}>
    <label>
      ${t("tv.network.name")}
      <input name="wifi-name" required maxlength="32" pattern=".*\\S.*" autocomplete="off"
        value=${name} onInput=${(/** @type {any} */ event) => setName(event.target.value)} />
    </label>
    <label>
      ${t("tv.network.password")}
      <input name="wifi-password" type="password" maxlength="64" autocomplete="off" disabled=${isOpen}
        required=${!keepsPassword} placeholder=${keepsPassword ? t("tv.network.kept") : ""} />
    </label>
    <${Switch} label=${t("tv.network.open")} on=${isOpen} onClick=${() => setOpen(!isOpen)} />
    <button class="tv-button">${t("tv.network.show")}</button>
    ${
      network.wifi !== null &&
      html`<button class="tv-button" type="button" onClick=${remove}>${t("tv.network.hide")}</button>`
    }
  </form>`;
}
