// The strip at the top of every screen after joining: who you are, and the ways to everything else.

import { Character, colourOf } from "../../common/art/character.js";
import { t } from "../../common/text/i18n.js";
import { REACTIONS } from "../../common/art/reactions.js";
import { html, useLayoutEffect, useRef, useState } from "../../common/ui/preact.js";
import { Icon } from "../parts/controls.js";
import { Fill } from "../../common/ui/fit.js";
import { isHeldForNextGame } from "../standing.js";
import { Menu, RulesSheet } from "./menu.js";

/** @import { Joined } from "../phone" */

/** @param {{phone: Joined, status: string, hideable?: boolean}} props */
export function TopBar({ phone, status, hideable }) {
  const { you } = phone.view;
  const eye = phone.prefers.hidden ? "show" : "hide";
  return html`<header class="top-bar">
    <div class="me">
      <${Character} character=${you.character} mood=${moodOf(phone)} />
      <p class="grows">
        <bdi style=${{ color: colourOf(you.character) }}>${you.name}</bdi>
        <small><${Fill}>${status}<//></small>
      </p>
    </div>
    ${phone.putAway && html`<${Tool} name="away" onClick=${phone.putAway} />`}
    ${hideable && !phone.putAway && html`<${Tool} name=${eye} onClick=${() => phone.toggle("hidden")} />`}
    <${Reactions} phone=${phone} />
    <${Tool} name="rules" aria-haspopup="dialog" onClick=${() => phone.open(RulesSheet)} />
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

/** @param {{name: string}} props And any attributes of a button. */
const Tool = ({ name, ...attributes }) =>
  html`<button class="tool ${name}" ...${attributes}>
    <${Icon} name=${name} />${t(`tool.${name}`)}
  </button>`;

/**
 * A tray and not a sheet, so that the call button stays within reach.
 * @param {{phone: Joined}} props
 */
function Reactions({ phone }) {
  const [open, setOpen] = useState(false);
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const shut = () => {
    setOpen(false);
    if (ref.current) /** @type {HTMLElement} */ (ref.current.firstElementChild).focus();
  };
  useLayoutEffect(() => {
    /** @param {MouseEvent} click */
    const shutIfOutside = (click) => {
      if (ref.current && !click.composedPath().includes(ref.current)) setOpen(false);
    };
    document.addEventListener("click", shutIfOutside);
    return () => document.removeEventListener("click", shutIfOutside);
  }, []);
  /** @param {string} reaction */
  const react = (reaction) => {
    shut();
    phone.send({ do: "react", reaction });
  };
  return html`<div ref=${ref} onKeyDown=${(/** @type {KeyboardEvent} */ e) => e.key === "Escape" && shut()}>
    <${Tool} name="react" aria-expanded=${open} onClick=${() => setOpen(!open)} />
    ${
      open &&
      html`<div class="tray">
        ${Object.entries(REACTIONS).map(
          ([id, emoji]) =>
            html`<button aria-label=${t(`reaction.${id}`)} onClick=${() => react(id)}>${emoji}</button>`,
        )}
      </div>`
    }
  </div>`;
}
