// A game as a card: its picture, its name, a line about it, and how long it takes.

import { GamePicture } from "../../common/games/pictures.js";
import { lengthText } from "../../common/show/length.js";
import { t } from "../../common/text/i18n.js";
import { Fit } from "../../common/ui/fit.js";
import { html } from "../../common/ui/preact.js";
import { Icon } from "../parts/controls.js";

/** @import { View } from "../../common/link/view" */

/**
 * Without `onClick` it is only to be read.
 * @param {object} props
 * @param {View} props.view
 * @param {string | null} props.preset Null for the table's own mix of rules.
 * @param {() => unknown} [props.onClick]
 * @param {boolean} [props.chosen] Among several. Without it, a tap leads on to a sheet.
 * @param {boolean} [props.acts] A tap settles the matter, and leads nowhere.
 * @param {boolean} [props.off]
 */
export function GameCard({ view, preset, onClick, chosen, acts, off }) {
  const name = preset || "custom";
  const seconds =
    preset === null || preset === view.preset ? view.estimate_s : view.estimates_s[preset];
  const opens = onClick && chosen === undefined && !acts;
  return html`<${onClick ? "button" : "div"}
    class="game-card"
    aria-pressed=${chosen}
    aria-disabled=${off}
    aria-haspopup=${opens ? "dialog" : undefined}
    onClick=${onClick}
  >
    <${GamePicture} preset=${name} />
    <span class="game-words">
      <${Fit} as="span" class="shout">${t(`preset.${name}`)}<//>
      ${" "}
      <small>${t(`house.preset.${name}`)}</small>
      ${" "}
      <span class="game-length"><${Icon} name="clock" />${t("plan.about", { length: lengthText(seconds) })}</span>
    </span>
    ${opens && html`<${Icon} name="onward" />`}
    ${chosen && html`<${Icon} name="tick" />`}
  <//>`;
}
