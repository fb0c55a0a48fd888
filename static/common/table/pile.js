// The pile, how many cards are in it, and the next play waiting at its edge.

import { CardBack } from "../art/card.js";
import { t } from "../text/i18n.js";
import { Fit } from "../ui/fit.js";
import { classes, html } from "../ui/preact.js";
import { units } from "./journey.js";

/** @import { View } from "../link/view" */

/** The angle of each card that the pile draws. It shows at most this many. */
const TILTS = [-4, 11, -15, 24, -27, 5, 38, -41, 17, -9];
/** Beyond those it spreads and rises instead, until it holds this many. */
const FULL = 40;

/** @param {{view: View}} props */
export function Pile({ view }) {
  const { pile, retired, claim } = view;
  const tilts = TILTS.slice(0, pile);
  const settled = pile - (claim ? claim.count : 0);
  const heap = Math.max(0, Math.min(pile, FULL) - TILTS.length) / (FULL - TILTS.length);
  /** @type {(tilt: number, index: number) => string} The lowest cards slide furthest out. */
  const lying = (tilt, index) => {
    const depth = (heap * (tilts.length - 1 - index)) / tilts.length;
    const [x, y] = [depth * (index % 2 ? 3 : -3), depth * (index % 3 ? 1.2 : -0.6)];
    return `translate(${units(x)}, ${units(y)}) rotate(${tilt * (1 + heap)}deg)`;
  };
  return html`<div class=${classes("table-pile", heap > 0.3 && "table-heap")}>
    <div class="table-stack">
      ${tilts.map(
        (tilt, index) =>
          html`<div
            class=${classes(index >= settled && "table-landing")}
            style=${{ transform: lying(tilt, index) }}
          >
            <${CardBack} />
          </div>`,
      )}
      ${view.ready && claim && html`<${Waiting} />`}
    </div>
    <${Fit}>${pile ? t("table.pile", { count: pile }) : t("table.pile_empty")}<//>
    ${retired > 0 && html`<${Fit} class="table-retired">${t("table.retired", { count: retired })}<//>`}
  </div>`;
}

/** Always the same squared-up packet: how many cards it holds is still a secret. */
const Waiting = () =>
  html`<div class="table-waiting" role="img" aria-label=${t("table.ready")}><${CardBack} /></div>`;
