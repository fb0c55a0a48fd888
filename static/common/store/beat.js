// A beat is one phase of one turn, or the lifting of a lid. Motion and sound belong to a beat and end with it, so
// nothing is ever queued behind the game.

import { isLifted } from "./forfeit.js";
import { endingGone, msGone } from "./timer.js";

/** @import { View } from "../link/view" */
/** @import { Shown } from "./store.js" */

/** @typedef {{name: string, latest: View, before: View | null, seenAt: number}} Beat */

/** @type {(last: Beat | null, view: View) => Beat} */
export function beatAfter(last, view) {
  const name = `${view.game} ${view.turn} ${isLifted(view) ? "lid" : view.phase}`;
  if (last && last.name === name) return { ...last, latest: view };
  const before = last && view.turn - last.latest.turn <= 1 ? last.latest : null;
  return { name, latest: view, before, seenAt: view.receivedAt };
}

/**
 * How long the present beat has run, by the table's own timer where the beat has one.
 * @param {Shown} shown
 */
export function beatGone({ view, seenAt }) {
  if (view.phase === "over") return endingGone(view);
  const isTimed = (view.claim || view.forfeit) && view.ms_total !== null;
  return isTimed ? msGone(view) : performance.now() - seenAt;
}

/** @param {Shown} shown A game, or one more round of it. */
export const justDealt = ({ view, before }) =>
  view.phase === "play" &&
  before !== null &&
  (before.game !== view.game || before.round !== view.round);

/** @param {Shown} shown How many cards everyone's passing has just taken out of the game. */
export function justRetired({ view, before }) {
  const passed = view.recent.slice(-1).some(({ rank }) => rank === null);
  const goesOn = view.phase === "play" && before && before.game === view.game;
  return passed && goesOn ? view.retired - before.retired : 0;
}

/** @param {Shown} shown The seat that has just finished while the game goes on. */
export const justOut = ({ view, before }) =>
  before && before.game === view.game && view.phase === "play"
    ? view.seats.find((seat, index) => seat.place !== before.seats[index].place)
    : undefined;
