// The pile with its count, and what a call would cost wherever that is not simply the pile.

import { CardBack } from "../../../common/art/card.js";
import { costsOf } from "../../../common/reveal/words.js";
import { Pile } from "../../../common/table/pile.js";
import { rich, t } from "../../../common/text/i18n.js";
import { html } from "../../../common/ui/preact.js";

/** @import { Stakes as AtStake, View } from "../../../common/link/view" */

/** @param {{view: View}} props Claimed cards count, but lie apart. One back stands for them at first. */
export function Stakes({ view }) {
  const { pile, claim, stakes } = view;
  const isWholePile = stakes && Object.values(costsOf(stakes)).every((cost) => cost === pile);
  return html`${stakes && !isWholePile && html`<${Costs} stakes=${stakes} />`}
    <div class="tv-pile">
      <${Pile} count=${claim ? Math.max(1, pile - claim.count) : pile} />
      ${claim && view.ready && html`<${Waiting} />`}
      <${PileCount} count=${pile} text=${isWholePile ? "table.pile_at_stake" : "table.pile"} />
    </div>`;
}

/** @param {{count: number, text: string}} props */
export const PileCount = ({ count, text }) =>
  html`<p class="tv-pile-count">${rich(text, { count: html`<b class="shout">${count}</b>` })}</p>`;

/** @param {{stakes: AtStake}} props */
function Costs({ stakes }) {
  const { lie, wrong } = costsOf(stakes);
  /** @type {(kind: string, figure: string) => unknown} */
  const row = (kind, figure) =>
    html`<li data-kind=${kind}>${t(`table.cost.${kind}`)} <b class="shout">${figure}</b></li>`;
  return html`<ul class="tv-costs">
    ${row("lie", `+${lie}`)}
    ${stakes.caller_pays > 0 && row("right", `−${stakes.caller_pays}`)}
    ${row("wrong", `+${wrong}`)}
  </ul>`;
}

/** The next play is always the same squared-up packet: how many cards it holds is still a secret. */
const Waiting = () =>
  html`<div class="tv-next-play" role="img" aria-label=${t("table.ready")}><${CardBack} /></div>`;
