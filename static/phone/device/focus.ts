// Keeps keyboard focus through redraws, and hands it back when a sheet closes.

import { useLayoutEffect, useRef } from "preact/hooks";

/** Call this in the root. Focus that has nowhere to return to goes to the `data-landing` element. */
export function useKeptFocus(sheetOpen: boolean) {
  // Read while rendering: by the time an effect runs, the redraw has already dropped it.
  const before = document.activeElement as HTMLElement;
  const opener = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const returning = sheetOpen ? null : opener.current;
    opener.current = sheetOpen ? opener.current || before : null;
    const wanted = returning || before;
    if (wanted === document.body || document.activeElement !== document.body) return;
    const landing = document.querySelector(sheetOpen ? ".sheet" : "[data-landing]");
    const target = (wanted.isConnected ? wanted : landing) as HTMLElement | null;
    if (target) target.focus({ preventScroll: true });
  });
}
