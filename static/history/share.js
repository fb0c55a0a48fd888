// So many out of so many, as a row of little cards that a child can count.

import { t } from "../common/text/i18n.js";
import { html } from "../common/ui/preact.js";

const MOST_CARDS = 10;

/**
 * How many cards are drawn, and how many of them lit. Only all is all, and only none is none.
 * @type {(count: number, of: number) => {cards: number, lit: number}}
 */
export function asCards(count, of) {
  const cards = Math.min(MOST_CARDS, of);
  if (count === 0 || count === of) return { cards, lit: count && cards };
  return { cards, lit: Math.max(1, Math.min(cards - 1, Math.round((count * cards) / of))) };
}

/** @param {{count: number, of: number, colour: string}} props */
export function LittleCards({ count, of, colour }) {
  const { cards, lit } = asCards(count, of);
  return html`<span class="little-cards" data-colour=${colour} aria-hidden="true">
    ${Array.from({ length: cards }, (_, index) => html`<i class=${index < lit ? "is-lit" : ""} />`)}
  </span>`;
}

/** @param {{count: number, of: number, colour: string, children: unknown}} props */
export const Share = ({ children: label, ...share }) => html`<div class="share">
  <p>${label}</p>
  ${share.of > 0 && html`<p class="share-figure"><${LittleCards} ...${share} /> <span>${t("history.share", share)}</span></p>`}
</div>`;
