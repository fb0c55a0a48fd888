// The public table on a phone, for anyone who has no cards to look at.

import { CardBack, CardFace } from "../../common/art/card.js";
import { Character, colourOf } from "../../common/art/character.js";
import { t } from "../../common/text/i18n.js";
import { classes, html } from "../../common/ui/preact.js";
import { bearsOut } from "../../common/text/words.js";
import { moodAt } from "../board/strip.js";

/** @import { Phone } from "../phone" */

/** @param {{phone: Phone}} props */
export function PublicTable({ phone }) {
  const { view, variant } = phone;
  return html`<${Felt} phone=${phone} />
    <ol class="seats">
      ${view.seats.map((seat, index) => {
        const current = index === view.to_play;
        return html`<li key=${seat.id} aria-current=${current}>
          <${Character} character=${seat.character} mood=${moodAt(view, index)} />
          <p class="grows">
            <bdi style=${{ color: colourOf(seat.character) }}>${seat.name}</bdi>
            <small>
              ${seat.place ? t("place", { nth: t(`nth.${seat.place}`) }) : t("cards", { count: seat.cards })}
            </small>
          </p>
          ${variant && html`<${variant.BesideSeat} seat=${seat} />`}
        </li>`;
      })}
    </ol>`;
}

/**
 * The claimed cards: face down until the verdict. The banner says the same in words.
 * @param {{phone: Phone}} props
 */
export function Felt({ phone: { view } }) {
  const { claim, pile, reveal } = view;
  const shown = reveal ? reveal.cards : null;
  const faces = shown || Array(claim ? claim.count : Math.min(pile, 3)).fill(null);
  return html`<div class=${classes("felt", !claim && "resting")} aria-hidden="true">
    ${faces.map(
      (card) =>
        html`<span class="slot">
          <span class=${classes("laid", card && claim && !bearsOut(card, claim.rank) && "false")}>
            ${card ? html`<${CardFace} card=${card} face="column" />` : html`<${CardBack} claim=${claim && claim.rank} />`}
          </span>
        </span>`,
    )}
  </div>`;
}
