// Keeps keyboard focus through redraws, and hands it back when a sheet closes.

import { useLayoutEffect, useRef } from "../../common/ui/preact.js";

/**
 * Call this in the root. Focus that has nowhere to return to goes to the `data-landing` element.
 * @param {boolean} sheetOpen
 */
export function useKeptFocus(sheetOpen) {
  // Read while rendering: by the time an effect runs, the redraw has already dropped it.
  const before = /** @type {HTMLElement} */ (document.activeElement);
  const opener = useRef(/** @type {HTMLElement | null} */ (null));

  useLayoutEffect(() => {
    const returning = sheetOpen ? null : opener.current;
    opener.current = sheetOpen ? opener.current || before : null;
    const wanted = returning || before;
    if (wanted === document.body || document.activeElement !== document.body) return;
    const landing = document.querySelector(sheetOpen ? ".sheet" : "[data-landing]");
    const target = /** @type {HTMLElement | null} */ (wanted.isConnected ? wanted : landing);
    if (target) target.focus({ preventScroll: true });
  });
}
