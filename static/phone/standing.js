// Where someone stands at the table, as every screen reads it.

/** @import { View } from "../common/link/view" */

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
