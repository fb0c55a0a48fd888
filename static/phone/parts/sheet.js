// A dialog that rises from the bottom of the screen and holds the keyboard's focus.

import { t } from "../../common/text/i18n.js";
import { keepTabInside } from "../../common/ui/focus.js";
import { classes, html, useLayoutEffect, useRef } from "../../common/ui/preact.js";
import { IconButton, named } from "./controls.js";

/** @import { Command } from "../../common/link/view" */
/** @import { Phone } from "../phone" */

/**
 * @param {{phone: Phone, title: unknown, forOthers?: boolean, children: unknown}} props A sheet that
 *   is `forOthers` to look at hides the hand behind it.
 */
export function Sheet({ phone, title, forOthers, children }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));

  useLayoutEffect(() => {
    const sheet = /** @type {HTMLElement} */ (ref.current);
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      if (event.key === "Escape") phone.close();
      keepTabInside(sheet, event);
    };
    (sheet.querySelector("input") || sheet).focus();
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);

  return html`<div class=${classes("scrim", forOthers && "solid")} onClick=${phone.close}></div>
    <div class="sheet" role="dialog" aria-modal="true" aria-labelledby="sheet-title" tabindex="-1" ref=${ref}>
      <div class="row sheet-top">
        <h2 class="shout grows" id="sheet-title">${title}</h2>
        <${IconButton} icon="close" label=${t("close")} onClick=${phone.close} />
      </div>
      <div class="stack sheet-body" data-scrolls>${children}</div>
    </div>`;
}

/**
 * Send a command, and close the sheet if it is taken.
 * @param {Phone} phone
 * @param {Command} command
 */
export async function sendAndClose(phone, command) {
  if (await phone.send(command)) phone.close();
}

/**
 * Asks before something that cannot be undone.
 * @param {{phone: Phone, topic: string, name?: string, command: Command}} props
 */
export const Confirm = ({ phone, topic, name, command }) =>
  html`<${Sheet} phone=${phone} title=${named([`${topic}.ask`, { name }])}>
    <p>${t(topic === "end" && phone.variant ? phone.variant.keys.end : `${topic}.about`)}</p>
    <button class="button red" onClick=${() => sendAndClose(phone, command)}>
      ${t(`${topic}.yes`)}
    </button>
    <button class="button" onClick=${phone.close}>${t("cancel")}</button>
  <//>`;
