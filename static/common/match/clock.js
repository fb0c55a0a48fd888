// A match by the clock runs down through a break, when no view comes to say so.

import { useRedrawIn } from "../table/timing.js";

/** @import { View } from "../link/view" */

const EVERY_MS = 20000;

/** @type {(view: View) => View} With the match's time left as it is now. */
export function useMatchClock(view) {
  const { match, receivedAt } = view;
  useRedrawIn(match && match.ms_left ? EVERY_MS : null);
  if (!match || !match.ms_left) return view;
  const left = Math.max(0, match.ms_left - (performance.now() - receivedAt));
  return { ...view, match: { ...match, ms_left: left } };
}
