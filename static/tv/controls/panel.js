// A panel over the screen, and its switches. remote.js keeps the focus inside it.

import { t } from "../../common/text/i18n.js";
import { html, useLayoutEffect, useRef } from "../../common/ui/preact.js";
import { keepFocus } from "./remote.js";

/** @param {{title: string, onClose: () => void, children: unknown}} props */
export function Panel({ title, onClose, children }) {
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const opener = document.activeElement;
    return () => opener instanceof HTMLElement && opener.focus();
  }, []);
  // At first, and again whenever the control that had the focus has gone.
  useLayoutEffect(() => keepFocus(/** @type {HTMLElement} */ (panel.current)));

  return html`<div
    class="tv-shade"
    onClick=${(/** @type {Event} */ event) => event.target === event.currentTarget && onClose()}
    onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Escape" && onClose()}
  >
    <div ref=${panel} class="tv-panel" role="dialog" aria-modal="true" aria-label=${title}>
      <h2 class="shout">${title}</h2>
      ${children}
      <button class="tv-button tv-close" onClick=${onClose}>${t("tv.close")}</button>
    </div>
  </div>`;
}

/** @param {{label: string, on: boolean, onClick: () => void}} props */
export function Switch({ label, on, onClick }) {
  return html`<button type="button" class="tv-button tv-switch" role="switch" aria-checked=${on} onClick=${onClick}>
    ${label}<span class="tv-knob" />
  </button>`;
}
