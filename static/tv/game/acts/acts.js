// Which act stages each phase. A game with a phase of its own adds one here, and the stage, the rail
// and the croupier follow what it directs.

import { CALL } from "./call.js";
import { TURN } from "./turn.js";

/** @import { View } from "../../../common/link/view" */
/** @import { Act } from "./act" */

/** @type {Act} So far only its loser, in the light. */
const FORFEIT = {
  direct: ({ view: { forfeit } }) => ({
    cast: forfeit ? [{ seat: forfeit.seat, mark: "alone", mood: "caught" }] : [],
    light: null,
  }),
  Scene: () => null,
};

/** @type {Record<Exclude<View["phase"], "lobby" | "over">, Act>} */
const ACTS = { play: TURN, challenge: TURN, reveal: CALL, forfeit: FORFEIT };

/** @param {View} view Of a game that is on. */
export const actOf = ({ phase }) => ACTS[/** @type {keyof ACTS} */ (phase)];
