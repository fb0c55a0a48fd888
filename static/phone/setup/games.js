// The host's choice of game: a card for each preset, and the way on to every house rule.

import { PRESETS } from "../../common/link/facts.js";
import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { GameCard } from "../games/card.js";
import { Item } from "../parts/controls.js";
import { Sheet, sendAndClose } from "../parts/sheet.js";
import { HouseRulesSheet } from "./house-rules.js";

/** @import { Joined } from "../phone" */

/** @param {{phone: Joined}} props */
export function GamesSheet({ phone }) {
  const { view } = phone;
  const presets = view.preset === null ? [null, ...PRESETS] : PRESETS;
  /** @param {string | null} preset */
  const choose = (preset) =>
    preset === null ? phone.close() : sendAndClose(phone, { do: "rules", preset });
  return html`<${Sheet} phone=${phone} title=${t("games")}>
    ${presets.map(
      (preset) =>
        html`<${GameCard}
          key=${preset}
          view=${view}
          preset=${preset}
          chosen=${preset === view.preset}
          onClick=${() => choose(preset)}
        />`,
    )}
    <${Item} icon="sliders" label=${t("house.open")} onClick=${() => phone.open(HouseRulesSheet)} />
  <//>`;
}
