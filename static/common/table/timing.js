// Time on the pages. The TV and the phones share it, so that neither spoils the other's verdict.

import { useEffect, useState } from "../ui/preact.js";
import { revealTimes, stakesOf } from "./stakes.js";

export { revealTimes };

/** @import { View } from "../link/view" */

/**
 * What is left now of the view's timer, or null if none runs.
 * @param {View} view
 */
export function msLeft(view) {
  if (view.ms_left === null || view.paused) return view.ms_left;
  return Math.max(0, view.ms_left - (performance.now() - view.receivedAt));
}

/**
 * How long the view's timer has run.
 * @param {View} view
 */
export const msGone = (view) => (view.ms_total || 0) - (msLeft(view) || 0);

/** @param {View} view A reveal. */
export const timesOf = (view) =>
  revealTimes(view.reveal ? view.reveal.cards.length : 1, view.ms_total || 0, stakesOf(view));

/**
 * Whole seconds left on the view's timer, redrawing as each one passes.
 * @param {View} view
 */
export function useSecondsLeft(view) {
  const left = msLeft(view);
  useRedrawIn(left && !view.paused ? left % 1000 || 1000 : null);
  return left === null ? null : Math.ceil(left / 1000);
}

/**
 * A reveal's view already shows the pickup. Until the verdict lands, this takes it back out.
 * @param {View} view
 * @returns {{view: View, suspense: boolean}}
 */
export function useUnspoiled(view) {
  const { reveal, you } = view;
  const waitMs = reveal ? timesOf(view).verdictAt - msGone(view) : 0;
  useRedrawIn(waitMs > 0 && !view.paused ? waitMs : null);
  if (!reveal || waitMs <= 0) return { view, suspense: false };

  const seats = view.seats.map((seat, index) =>
    index === reveal.taker ? { ...seat, cards: seat.cards - reveal.taken } : seat,
  );
  const before = you && { ...you, hand: you.hand.slice(), coming: [], spotted: null };
  if (before && before.seat === reveal.taker) {
    before.picked_up.forEach((card) => before.hand.splice(before.hand.indexOf(card), 1));
  }
  // The marks go for everyone, or losing them would itself be a tell.
  if (before) before.picked_up = [];
  const recent = view.recent.filter(({ turn }) => turn < view.turn);
  const untold = { seats, recent, pile: reveal.taken, next: null, remark: null, you: before };
  return { view: { ...view, ...untold }, suspense: true };
}

/**
 * Redraw the calling component after a while.
 * @param {number | null} ms
 */
export function useRedrawIn(ms) {
  const [, setRedraws] = useState(0);
  useEffect(() => {
    if (ms === null) return undefined;
    const timer = setTimeout(() => setRedraws((count) => count + 1), ms);
    return () => clearTimeout(timer);
  });
}
