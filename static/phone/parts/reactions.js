// Reacting. The tray takes the top bar's own room, so that it covers no card and no button.

import { Character } from "../../common/art/character.js";
import { REACTIONS } from "../../common/art/reactions.js";
import { t } from "../../common/text/i18n.js";
import { lazy } from "../../common/ui/lazy.js";
import { html, useLayoutEffect, useRef, useState } from "../../common/ui/preact.js";
import { Tool } from "./controls.js";

/** @import { Joined } from "../phone" */

/** Other people's, for a phone with no TV to show them. */
export const Cheers = lazy(() => import("../show/murmur.js").then((module) => module.Cheers), {
  styles: ["common/table/table.css", "phone/show/show.css"],
});

/** @param {{phone: Joined, open: boolean, setOpen: (open: boolean) => void}} props */
export function Reactions({ phone, open, setOpen }) {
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
  return html`<div class="reactions" ref=${ref} onKeyDown=${(/** @type {KeyboardEvent} */ e) => e.key === "Escape" && shut()}>
    <${Tool} name="react" aria-expanded=${open} onClick=${() => setOpen(!open)} />
    ${open && html`<${Tray} people=${phone.everyone} shut=${shut} />`}
  </div>`;
}

/** @param {{people: Joined[], shut: () => void}} props A shared phone first asks whose it is. */
function Tray({ people, shut }) {
  const [id, setId] = useState(people[0] && people.length === 1 ? people[0].view.you.id : null);
  const who = people.find(({ view }) => view.you.id === id);
  if (!who) {
    return html`<div class="tray">
      ${people.map(
        ({ view: { you } }) =>
          html`<button aria-label=${t("ask.me", { name: you.name })} onClick=${() => setId(you.id)}>
            <${Character} character=${you.character} />
          </button>`,
      )}
    </div>`;
  }
  /** @param {string} reaction */
  const react = (reaction) => {
    shut();
    who.send({ do: "react", reaction });
  };
  return html`<div class="tray">
    ${Object.entries(REACTIONS).map(
      ([name, emoji]) =>
        html`<button aria-label=${t(`reaction.${name}`)} onClick=${() => react(name)}>${emoji}</button>`,
    )}
  </div>`;
}
