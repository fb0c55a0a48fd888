// How components read the store: what is shown, and the seconds left on its timer.

import { useRef } from "preact/hooks";
import { useRedrawIn } from "../ui/hooks";
import { createStore } from "./store";
import { isHalted, msLeft } from "./timer";

import type { View } from "../generated/types";
import type { Shown } from "./store";

/**
 * Puts each of a page's lines to the table through a store of its own. Call it once, in the page's
 * root: the views as they were sent go no further.
 * @returns A line is as it was until it has a view.
 */
export function useShown<Line extends { view: View | null; token?: string }>(
  lines: Line[],
): (Line | (Line & Shown))[] {
  const kept = useRef<Map<unknown, ReturnType<typeof createStore>>>(new Map());
  const stores = lines.map(({ token }) => kept.current.get(token) || createStore(clock));
  kept.current = new Map(lines.map(({ token }, index) => [token, stores[index]]));
  const shown = lines.map((line, index) =>
    line.view ? { ...line, ...stores[index].take(line.view) } : line,
  );
  useRedrawIn(Math.min(...stores.map((store) => store.changesIn())));
  return shown;
}

const clock = () => performance.now();

/** Whole seconds left on the view's timer, redrawing as each one passes. */
export function useSecondsLeft(view: View) {
  const left = msLeft(view);
  useRedrawIn(left && !isHalted(view) ? left % 1000 || 1000 : null);
  return left === null ? null : Math.ceil(left / 1000);
}
