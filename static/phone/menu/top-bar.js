// The strip at the top of every screen after joining: who you are, and the ways to everything else.

import { Character, colourOf } from "../../common/art/character.js";
import { pieOr } from "../../common/store/forfeit.js";
import { t } from "../../common/text/i18n.js";
import { classes, html, useState } from "../../common/ui/preact.js";
import { Tool } from "../parts/controls.js";
import { Cheers, Reactions } from "../parts/reactions.js";
import { Fill } from "../../common/ui/fit.js";
import { isHeldForNextGame } from "../standing.js";
import { Menu } from "./menu.js";

/** @import { Joined } from "../phone" */

/**
 * @param {object} props
 * @param {Joined} props.phone
 * @param {unknown} props.status
 * @param {boolean} [props.hideable]
 * @param {boolean} [props.pleased] Its owner has just got away with something.
 * @param {unknown} [props.displaced] Something that has no better place just now than the name's.
 */
export function TopBar({ phone, status, hideable, pleased, displaced }) {
  const { you, show } = phone.view;
  const [reacting, setReacting] = useState(false);
  const eye = phone.prefers.hidden ? "show" : "hide";
  return html`<header class=${classes("top-bar", reacting && "reacting")}>
    <div class="me">
      ${show.on_phones && html`<${Cheers} />`}
      ${displaced && html`<div class="displaced">${displaced}</div>`}
      <${Character} character=${you.character} mood=${pieOr(phone.view, you.seat, pleased ? "winning" : moodOf(phone))} />
      <p class="grows">
        <bdi style=${{ color: colourOf(you.character) }}>${you.name}</bdi>
        <small><${Fill}>${status}<//></small>
      </p>
    </div>
    ${phone.putAway && html`<${Tool} name="away" onClick=${phone.putAway} />`}
    ${hideable && !phone.putAway && html`<${Tool} name=${eye} onClick=${() => phone.toggle("hidden")} />`}
    <${Reactions} phone=${phone} open=${reacting} setOpen=${setReacting} />
    <${Tool} name="menu" aria-haspopup="dialog" onClick=${() => phone.open(Menu)} />
  </header>`;
}

/** @param {Joined["view"]["you"]} you */
export function roleOf(you) {
  const { host, seat, next_deal } = you;
  if (isHeldForNextGame(you)) return t("tag.held");
  if (host) return t("tag.host");
  if (next_deal === "in") return t(seat === null ? "tag.next_game" : "tag.seated");
  return t(next_deal === "gone" ? "tag.left" : `tag.${next_deal}`);
}

/** @param {Joined} phone */
function moodOf({ view: { you, claim, reveal }, suspense }) {
  if (!claim || claim.seat !== you.seat) return "calm";
  if (!reveal || suspense) return "sly";
  return reveal.lie ? "caught" : "cleared";
}
