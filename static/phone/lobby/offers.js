// What is offered between games in one line, and taken with one tap.

import { Character } from "../../common/art/character.js";
import { isPair } from "../../common/games/pair.js";
import { GamePicture } from "../../common/games/pictures.js";
import { DEMO_MS } from "../../common/link/facts.js";
import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { useSettled } from "../device/taps.js";
import { Icon } from "../parts/controls.js";
import { isHeldForNextGame, joinAs } from "../standing.js";

/** @import { Joined } from "../phone" */

/** @param {{phone: Joined}} props */
export function Offers({ phone: { view, send, sharers } }) {
  const { you } = view;
  // Two cannot play the game that is chosen, so nothing else about it is offered.
  const offersMore = you.host && !isPair(view);
  return html`${
    isHeldForNextGame(you) &&
    !sharers &&
    html`<${Offer} title=${t("held.take")} about=${t("held.next")} take=${() => send(joinAs(you.name))}>
      <${Character} character=${you.character} mood="asleep" />
    <//>`
  }
  ${
    you.host &&
    isPair(view) &&
    html`<${Offer} title=${t("offer.two")} take=${() => send({ do: "rules", preset: "showdown" })}>
      <${GamePicture} preset="showdown" />
    <//>`
  }
  ${
    offersMore &&
    view.offer_payback &&
    html`<${Offer} title=${t("offer.payback")} take=${() => send({ do: "rules", preset: "payback" })}>
      <${GamePicture} preset="payback" />
    <//>`
  }
  ${
    offersMore &&
    view.offer_demo &&
    html`<${Offer}
      title=${t("teach.offer")}
      about=${t("teach.about", { seconds: DEMO_MS / 1000 })}
      take=${() => send({ do: "demo", on: true })}
    >
      <${Icon} name="film" />
    <//>`
  }`;
}

/**
 * It comes up by itself, perhaps under a thumb that was on its way to something else.
 * @param {{title: string, about?: string, take: () => unknown, children: unknown}} props
 */
function Offer({ title, about, take, children }) {
  const settled = useSettled();
  return html`<button class="offer" aria-disabled=${!settled} onClick=${() => settled && take()}>
    ${children}
    <span class="grows">${title} ${about && html`<small>${about}</small>`}</span>
  </button>`;
}
