// A beat is one phase of one turn, or the lifting of a lid. Motion and sound belong to a beat and end with it, so
// nothing is ever queued behind the game.

import type { View } from "../generated/types";
import { isLifted } from "./forfeit";
import type { Shown } from "./store";
import { endingGone, msGone } from "./timer";

export type Beat = { name: string; latest: View; before: View | null; seenAt: number };

export function beatAfter(last: Beat | null, view: View): Beat {
  const name = `${view.game} ${view.turn} ${isLifted(view) ? "lid" : view.phase}`;
  if (last?.name === name) return { ...last, latest: view };
  const before = last && view.turn - last.latest.turn <= 1 ? last.latest : null;
  return { name, latest: view, before, seenAt: view.receivedAt };
}

/** How long the present beat has run, by the table's own timer where the beat has one. */
export function beatGone({ view, seenAt }: Shown) {
  if (view.phase === "over") return endingGone(view);
  const isTimed = (view.claim || view.forfeit) && view.ms_total !== null;
  return isTimed ? msGone(view) : performance.now() - seenAt;
}

/** A game, or one more round of it. */
export const justDealt = ({ view, before }: Shown) =>
  view.phase === "play" &&
  before !== null &&
  (before.game !== view.game || before.round !== view.round);

/** How many cards everyone's passing has just taken out of the game. */
export function justRetired({ view, before }: Shown) {
  const passed = view.recent.slice(-1).some(({ rank }) => rank === null);
  const goesOn = view.phase === "play" && before?.game === view.game;
  return passed && goesOn ? view.retired - before.retired : 0;
}

/** The seat that has just finished while the game goes on. */
export const justOut = ({ view, before }: Shown) =>
  before?.game === view.game && view.phase === "play"
    ? view.seats.find((seat, index) => seat.place !== before.seats[index].place)
    : undefined;
