// How components read the store: what is shown, and the seconds left on its timer.

import { useRef } from "preact/hooks";
import type { View } from "../generated/types";
import { useRedrawIn } from "../ui/hooks";
import { createStore, type Shown } from "./store";
import { isHalted, msLeft } from "./timer";

/**
 * Puts each of a page's connections to the table through a store of its own. Call it once, in the page's
 * root: the views as they were sent go no further.
 * @returns A connection is as it was until it has a view.
 */
export function useShown<Connection extends { view: View | null; token?: string }>(
  connections: Connection[],
): (Connection | (Connection & Shown))[] {
  const kept = useRef<Map<unknown, ReturnType<typeof createStore>>>(new Map());
  const stores = connections.map(({ token }) => kept.current.get(token) || createStore(clock));
  kept.current = new Map(connections.map(({ token }, index) => [token, stores[index]]));
  const shown = connections.map((connection, index) =>
    connection.view ? { ...connection, ...stores[index].take(connection.view) } : connection,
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

export const isShown = <Each extends object>(each: Each): each is Each & Shown => "beat" in each;
