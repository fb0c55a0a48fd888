// A remote's up and down: to the nearest control that way on the screen, or else on down the page.

const SCROLLED_SHARE = 1 / 3;
/** A step to the side counts for less than a step on, so that no row is passed over. */
const SIDEWAYS_WEIGHT = 0.01;

/** @param by 1 for down, -1 for up. */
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
