// Where someone stands at the table, as every screen reads it.

/** @import { View, You } from "../common/link/view" */

/** The standings of someone whose cards a bot is playing, and who may have them back. */
export const STOOD_IN_FOR = ["held", "benched", "idle", "left"];

/** @param {View} view */
export const inGame = ({ phase }) => phase !== "lobby" && phase !== "over";

/**
 * Whether the owner of a seat has gone. Such a seat lingers for as long as its hand is needed.
 * @param {{standing: string}} seat
 */
export const hasGone = ({ standing }) => standing === "left" || standing === "removed";

/**
 * Joining here leaves any other table, which would otherwise wait on an empty chair.
 * @param {string} name
 * @param {boolean} [watch]
 */
export const joinAs = (name, watch = false) => ({ do: "join", name, watch, move: true });

/** @param {You} you Whether a bot will play their next hand too, unless they take the seat back. */
export const isHeldForNextGame = ({ standing }) => standing === "held" || standing === "idle";

/**
 * "Deal me in" is then on this person's screen, and otherwise it is in their menu.
 * @param {View & {you: You}} view
 */
export const lacksSeat = (view) =>
  view.you.seat === null || (!inGame(view) && view.you.next_deal !== "in");

/** @param {View} view Those with a win and no seat. Wins belong to people, so they stay on the score. */
export const sittingOut = ({ score, seats }) =>
  score.filter(({ id }) => !seats.some((seat) => seat.id === id));
