// How components read the store: what is shown, and the seconds left on its timer.

import { useRef } from "../ui/preact.js";
import { useRedrawIn } from "../ui/redraw.js";
import { createStore } from "./store.js";
import { isHalted, msLeft } from "./timer.js";

/** @import { View } from "../link/view" */
/** @import { Shown } from "./store.js" */

/**
 * Puts each of a page's lines to the table through a store of its own. Call it once, in the page's
 * root: the views as they were sent go no further.
 * @template {{view: View | null, token?: string}} Line
 * @param {Line[]} lines
 * @returns {(Line | (Line & Shown))[]} A line is as it was until it has a view.
 */
export function useShown(lines) {
  const kept = useRef(/** @type {Map<unknown, ReturnType<typeof createStore>>} */ (new Map()));
  const stores = lines.map(({ token }) => kept.current.get(token) || createStore(clock));
  kept.current = new Map(lines.map(({ token }, index) => [token, stores[index]]));
  const shown = lines.map((line, index) =>
    line.view ? { ...line, ...stores[index].take(line.view) } : line,
  );
  useRedrawIn(Math.min(...stores.map((store) => store.changesIn())));
  return shown;
}

const clock = () => performance.now();

/**
 * Whole seconds left on the view's timer, redrawing as each one passes.
 * @param {View} view
 */
export function useSecondsLeft(view) {
  const left = msLeft(view);
  useRedrawIn(left && !isHalted(view) ? left % 1000 || 1000 : null);
  return left === null ? null : Math.ceil(left / 1000);
}
