// For a keyboard: arrow keys that scroll the right part, and focus that outlasts a redraw.

import { useLayoutEffect, useRef } from "preact/hooks";

const LINE_PX = 48;

/** Lets them scroll the topmost `data-scrolls` part from wherever the focus is. */
export function scrollWithArrows() {
  document.addEventListener("keydown", (event) => {
    const part = Array.from(document.querySelectorAll("[data-scrolls]")).pop();
    if (!part || event.defaultPrevented || part.contains(document.activeElement)) return;
    const page = part.clientHeight - LINE_PX;
    const distances: Record<string, number | undefined> = {
      ArrowUp: -LINE_PX,
      ArrowDown: LINE_PX,
      PageUp: -page,
      PageDown: page,
    };
    const distance = distances[event.key];
    if (distance === undefined) return;
    event.preventDefault();
    part.scrollTop += distance;
  });
}

// Keeps keyboard focus through redraws, and hands it back when a sheet closes.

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
    target?.focus({ preventScroll: true });
  });
}
