// A panel over the screen. remote.js keeps the focus inside it.

import { t } from "../../common/text/i18n.js";
import { html, useLayoutEffect, useRef } from "../../common/ui/preact.js";

/** @param {{title: string, onClose: () => void, children: unknown}} props */
export function Panel({ title, onClose, children }) {
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const first = panel.current && panel.current.querySelector("a, button, input");
    if (first instanceof HTMLElement) first.focus();
    return () => opener instanceof HTMLElement && opener.focus();
  }, []);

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
