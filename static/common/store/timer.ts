// The table's timers, as they are now. A view says where they stood when it was sent.

import type { View } from "../generated/types";

/** A match's time left is given in minutes, so it need not be exact. */
const MATCH_TICK_MS = 20000;

/** Whether the table's timers stand still. */
export const isHalted = (view: View) => view.paused || view.not_saving;

/** The style of an animation that follows one of those timers. */
export const inStep = (view: View) => ({
  animationPlayState: isHalted(view) ? "paused" : "running",
});

/** How far the timers have run since it arrived. */
const runSince = (view: View, now: number): number => (isHalted(view) ? 0 : now - view.receivedAt);

/** What is left of the phase's timer, or null if it has none. */
export const msLeft = (view: View, now = performance.now()) =>
  view.ms_left === null ? null : Math.max(0, view.ms_left - runSince(view, now));

/** How long the phase's timer has run. */
export const msGone = (view: View, now = performance.now()) =>
  (view.ms_total || 0) - (msLeft(view, now) || 0);

/** How long ago the game ended. An ending that was skipped has run its length. */
export const endingGone = (view: View, now = performance.now()) =>
  view.ending_ms - (view.recap_ms_left || 0) + runSince(view, now);

/**
 * A match by the clock runs down through a break or a pause, when no view comes to say so. Its
 * `ms_left` stays as it was sent, like every other timer, and `msLeftNow` is added beside it.
 */
export function withMatchClock(view: View, now: number): { view: View; changesIn: number } {
  const { match } = view;
  if (!match || !match.ms_left) return { view, changesIn: Infinity };
  const age = now - view.receivedAt;
  const left = Math.max(0, match.ms_left - age);
  const ticking = { ...match, msLeftNow: left };
  return {
    view: age < MATCH_TICK_MS ? view : { ...view, match: ticking },
    changesIn: left ? MATCH_TICK_MS - (age % MATCH_TICK_MS) : Infinity,
  };
}
