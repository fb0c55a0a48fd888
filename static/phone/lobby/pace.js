// How fast the table plays, and about how long that makes a game.

import { PACES } from "../../common/link/facts.js";
import { lengthText } from "../../common/show/length.js";
import { t } from "../../common/text/i18n.js";
import { classes, html } from "../../common/ui/preact.js";

/** @import { View } from "../../common/link/view" */
/** @import { Joined } from "../phone" */

const LONG_GAME_S = 40 * 60;

/** @param {{phone: Joined}} props */
export const Paces = ({ phone: { view, send } }) =>
  html`<h3>${t("pace")}</h3>
    <div class="trio" role="group" aria-label=${t("pace")}>
      ${Object.keys(PACES).map(
        (pace) =>
          html`<button class="button" aria-pressed=${pace === view.pace} onClick=${() => send({ do: "rules", pace })}>
            ${t(`pace.${pace}`)}
          </button>`,
      )}
    </div>
    <p class="aside">${t(`pace.${view.pace || "custom"}.about`)}</p>`;

/** @param {{view: View}} props */
export function Length({ view }) {
  const long = view.estimate_s >= LONG_GAME_S;
  const advice = view.rules.ending === "places" ? "length.places" : "length.long";
  return html`<p class=${classes("length", long && "notice")} role="status">
    ${t("length", { length: lengthText(view.estimate_s) })} ${long && t(advice)}
  </p>`;
}
