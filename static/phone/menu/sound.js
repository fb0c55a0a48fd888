// The host's remote for the show: its sound, its music, its voice, and where it is seen.

import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { Switch } from "../parts/controls.js";
import { Sheet } from "../parts/sheet.js";

/** @import { Joined } from "../phone" */

const MUSIC_LEVELS = [0, 1, 2, 3];

/** @param {{phone: Joined}} props */
export function SoundSheet({ phone }) {
  const { show } = phone.view;
  /** @param {object} change */
  const set = (change) => () => phone.send({ do: "show", ...change });
  /** @param {"muted" | "voice" | "unseen"} name */
  const toggle = (name) =>
    html`<${Switch}
      label=${t(`sound.${name}`)}
      about=${t(`sound.${name}.about`)}
      on=${show[name]}
      onToggle=${set({ [name]: !show[name] })}
    />`;
  return html`<${Sheet} phone=${phone} title=${t("sound")}>
    ${toggle("muted")}
    <h3>${t("sound.music")}</h3>
    <div class="trio" role="group" aria-label=${t("sound.music")}>
      ${MUSIC_LEVELS.map(
        (music) =>
          html`<button class="button" aria-pressed=${music === show.music} onClick=${set({ music })}>
            ${t(`sound.music.${music}`)}
          </button>`,
      )}
    </div>
    ${toggle("voice")}
    ${show.tv ? toggle("unseen") : html`<p class="aside">${t("sound.no_tv")}</p>`}
  <//>`;
}
