// A moment is one phase of one turn. Motion and sound belong to a moment and end with it, so
// nothing is ever queued behind the game.

import { msGone } from "./timing.js";
import { useMemo, useRef } from "../ui/preact.js";
import { endingGone } from "../show/running-order.js";

/** @import { View } from "../link/view" */
/** @import { Show } from "../../tv/show" */

/** @param {View} view */
export const momentOf = (view) => `${view.game} ${view.turn} ${view.phase}`;

/**
 * When this page first saw the present moment, and the last view before that. There is no such
 * view after a reload, or if turns were missed in between.
 * @param {View} view
 * @returns {Pick<Show, "before" | "seenAt">}
 */
export function useMoment(view) {
  const latest = useRef(view);
  const moment = useRef({ before: /** @type {View | null} */ (null), seenAt: view.receivedAt });
  if (momentOf(latest.current) !== momentOf(view)) {
    const before = view.turn - latest.current.turn <= 1 ? latest.current : null;
    moment.current = { before, seenAt: view.receivedAt };
  }
  latest.current = view;
  return moment.current;
}

/**
 * How long the present moment has run, by the table's own timer where the moment has one.
 * @param {Show} show
 */
export function momentGone({ view, seenAt }) {
  if (view.phase === "over") return endingGone(view);
  return view.claim ? msGone(view) : performance.now() - seenAt;
}

/**
 * A function from a time in the moment to a CSS delay, negative for what has already begun.
 * A delay counts from when its element appeared, so it is fixed then, and again if `stage` changes.
 * @param {number} goneMs
 * @param {unknown} [stage] For elements that appear later than their component.
 */
export function useDelays(goneMs, stage) {
  const appearedAt = useMemo(() => goneMs, [stage]);
  return (/** @type {number} */ atMs) => `${Math.round(atMs - appearedAt)}ms`;
}

/** @param {Show} show */
export const justDealt = ({ view, before }) =>
  view.phase === "play" && before !== null && before.game !== view.game;

/** @param {Show} show How many cards everyone's passing has just taken out of the game. */
export const justRetired = ({ view, before }) =>
  view.phase === "play" && before && before.game === view.game ? view.retired - before.retired : 0;

/** @param {Show} show The seat that has just finished while the game goes on. */
export const justOut = ({ view, before }) =>
  before && before.game === view.game && view.phase === "play"
    ? view.seats.find((seat, index) => seat.place !== before.seats[index].place)
    : undefined;

/** @param {View} view Whether the open claim has emptied its player's hand. */
export const isLastPlay = (view) => view.claim !== null && view.seats[view.claim.seat].cards === 0;
