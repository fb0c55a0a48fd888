// A TV remote's arrows, which move the focus and scroll the page.

import { useLayoutEffect } from "preact/hooks";
import { cycleFocus } from "../common/ui/focus";

const SCROLLED_SHARE = 1 / 3;
/** A step to the side counts for less than a step on, so that no row is passed over. */
const SIDEWAYS_WEIGHT = 0.01;

/** Call `act` with -1 or 1 for each press of one of two arrow keys. */
export function useArrows(keys: [string, string], act: (by: number) => void) {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (!keys.includes(event.key) || event.altKey || event.metaKey) return;
      event.preventDefault();
      act(event.key === keys[0] ? -1 : 1);
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}

/** A remote has no Tab key, so its arrows do this. */
export const moveFocus = (by: number) => cycleFocus(document, by);

/** For the arrows that would scroll: they still do, until the page's end. */
export function scrollOrMoveFocus(by: number) {
  const before = window.pageYOffset;
  window.scrollBy(0, (by * window.innerHeight) / 4);
  if (Math.abs(window.pageYOffset - before) < 1) moveFocus(by);
}

/**
 * To the nearest control that way on the screen, or else on down the page.
 * @param by 1 for down, -1 for up.
 */
export function moveUpOrDown(by: number) {
  if (focusNearest(by)) return;
  window.scrollBy(0, by * window.innerHeight * SCROLLED_SHARE);
  focusNearest(by);
}

function focusNearest(by: number) {
  const controls = Array.from(document.querySelectorAll("a, button")) as HTMLElement[];
  const { activeElement: focused, body } = document;
  const from = focused && focused !== body ? focused.getBoundingClientRect() : null;
  const [nearest] = controls
    .map((control) => ({ control, box: control.getBoundingClientRect() }))
    .filter(({ box }) => box.top >= 0 && box.bottom <= window.innerHeight)
    .map(({ control, box }) => ({ control, away: from ? distance(from, box, by) : box.top }))
    .filter(({ away }) => away < Infinity)
    .sort((one, other) => one.away - other.away);
  if (nearest) nearest.control.focus();
  return Boolean(nearest);
}

/** Infinity if it is not that way. */
function distance(from: DOMRect, to: DOMRect, by: number): number {
  const onward = by > 0 ? to.top - from.bottom : from.top - to.bottom;
  return onward < -1 ? Infinity : onward + SIDEWAYS_WEIGHT * Math.abs(to.left - from.left);
}
