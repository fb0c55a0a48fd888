// Time on the pages. The TV and the phones share it, so that neither spoils the other's verdict.

import { useEffect, useState } from "../ui/preact.js";

/** @import { View } from "../link/view" */

const BURST_MS = 600;
const FLIP_MS = 450;
/** The share of a reveal that may pass before its verdict. The rest is for taking it in. */
const SUSPENSE = 0.5;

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

/**
 * When each card of a reveal starts to flip and when its verdict lands, from its start.
 * @param {number} cards
 * @param {number} totalMs
 */
export function revealTimes(cards, totalMs) {
  const scale = Math.min(1, (totalMs * SUSPENSE) / (BURST_MS + cards * FLIP_MS));
  /** @param {number} index */
  const flipAt = (index) => (BURST_MS + index * FLIP_MS) * scale;
  return { flipAt, flipMs: FLIP_MS * scale, verdictAt: flipAt(cards) };
}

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
  const verdictAt = reveal ? revealTimes(reveal.cards.length, view.ms_total || 0).verdictAt : 0;
  const waitMs = reveal ? verdictAt - msGone(view) : 0;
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
  return { view: { ...view, seats, pile: reveal.taken, next: null, you: before }, suspense: true };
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
