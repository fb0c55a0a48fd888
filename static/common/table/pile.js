// The pile, and how many cards are in it.

import { CardBack } from "../art/card.js";
import { t } from "../text/i18n.js";
import { Fit } from "../ui/fit.js";
import { classes, html } from "../ui/preact.js";

/** @import { View } from "../link/view" */

/** The angle of each card that the pile draws. It shows at most this many. */
const TILTS = [-4, 11, -15, 24, -27, 5, 38, -41, 17, -9];

/** @param {{view: View}} props */
export function Pile({ view }) {
  const { pile, retired, claim } = view;
  const tilts = TILTS.slice(0, pile);
  const settled = pile - (claim ? claim.count : 0);
  return html`<div class="table-pile">
    <div class="table-stack">
      ${tilts.map(
        (tilt, index) =>
          html`<div
            class=${classes(index >= settled && "table-landing")}
            style=${{ transform: `rotate(${tilt}deg)` }}
          >
            <${CardBack} />
          </div>`,
      )}
    </div>
    <${Fit}>${pile ? t("table.pile", { count: pile }) : t("table.pile_empty")}<//>
    ${retired > 0 && html`<${Fit} class="table-retired">${t("table.retired", { count: retired })}<//>`}
  </div>`;
}
