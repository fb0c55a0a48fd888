// A moment is one phase of one turn. Motion and sound belong to a moment and end with it, so
// nothing is ever queued behind the game.

import { useRef, useState } from "../common/ui.js";

/** @import { View } from "../common/view" */
/** @import { Show } from "./show" */

/** @param {View} view */
export const momentOf = (view) => `${view.game} ${view.turn} ${view.phase}`;

/**
 * The last view of the previous moment. Null after a reload, or if turns were missed in between.
 * @param {View} view
 */
export function useBefore(view) {
  const seen = useRef({ latest: view, before: /** @type {View | null} */ (null) }).current;
  if (momentOf(seen.latest) !== momentOf(view)) {
    seen.before = view.turn - seen.latest.turn <= 1 ? seen.latest : null;
  }
  seen.latest = view;
  return seen.before;
}

/**
 * For a component that is mounted once a moment: a function from a time in that moment to a CSS
 * delay, which is negative for what began before the component did.
 * @param {number} goneMs
 */
export function useDelays(goneMs) {
  const [mountedAt] = useState(goneMs);
  return (/** @type {number} */ atMs) => `${Math.round(atMs - mountedAt)}ms`;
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
