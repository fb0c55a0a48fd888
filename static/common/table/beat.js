// A beat is one phase of one turn. Motion and sound belong to a beat and end with it, so
// nothing is ever queued behind the game.

import { msGone, useUnspoiled } from "./timing.js";
import { useMemo, useRef } from "../ui/preact.js";
import { endingGone } from "../show/running-order.js";

/** @import { View } from "../link/view" */

/**
 * @typedef {object} Beat
 * @property {View} view During a reveal's suspense, without the pickup.
 * @property {boolean} suspense
 * @property {View | null} before The last view of the beat before. Null after a reload, or if turns
 *   were missed in between.
 * @property {number} seenAt `performance.now()` when this page first saw this beat.
 */

/** @param {View} view */
export const beatOf = (view) => `${view.game} ${view.turn} ${view.phase}`;

/**
 * What the table's pieces are drawn from.
 * @param {View} view
 * @returns {Beat}
 */
export function useBeat(view) {
  const latest = useRef(view);
  const start = useRef({ before: /** @type {View | null} */ (null), seenAt: view.receivedAt });
  if (beatOf(latest.current) !== beatOf(view)) {
    const before = view.turn - latest.current.turn <= 1 ? latest.current : null;
    start.current = { before, seenAt: view.receivedAt };
  }
  latest.current = view;
  return { ...useUnspoiled(view), ...start.current };
}

/**
 * How long the present beat has run, by the table's own timer where the beat has one.
 * @param {Beat} beat
 */
export function beatGone({ view, seenAt }) {
  if (view.phase === "over") return endingGone(view);
  return view.claim ? msGone(view) : performance.now() - seenAt;
}

/**
 * A function from a time in the beat to a CSS delay, negative for what has already begun.
 * A delay counts from when its element appeared, so it is fixed then, and again if `stage` changes.
 * @param {number} goneMs
 * @param {unknown} [stage] For elements that appear later than their component.
 */
export function useDelays(goneMs, stage) {
  const appearedAt = useMemo(() => goneMs, [stage]);
  return (/** @type {number} */ atMs) => `${Math.round(atMs - appearedAt)}ms`;
}

/** @param {Beat} beat */
export const justDealt = ({ view, before }) =>
  view.phase === "play" && before !== null && before.game !== view.game;

/** @param {Beat} beat How many cards everyone's passing has just taken out of the game. */
export const justRetired = ({ view, before }) =>
  view.phase === "play" && before && before.game === view.game ? view.retired - before.retired : 0;

/** @param {Beat} beat The seat that has just finished while the game goes on. */
export const justOut = ({ view, before }) =>
  before && before.game === view.game && view.phase === "play"
    ? view.seats.find((seat, index) => seat.place !== before.seats[index].place)
    : undefined;

/** @param {View} view Whether the open claim has emptied its player's hand. */
export const isLastPlay = (view) => view.claim !== null && view.seats[view.claim.seat].cards === 0;
