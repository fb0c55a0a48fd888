// Which act stages each phase of each game. The stage, the rail and the croupier follow what it directs.

import { FORFEIT } from "../showdown/forfeit.js";
import { CALLED, DECISION, LEAD } from "../showdown/round.js";
import { CALL } from "./call.js";
import { TURN } from "./turn.js";

/** @import { View } from "../../../common/link/view" */
/** @import { Act } from "./act" */

/** @type {Record<View["rules"]["game"], Partial<Record<View["phase"], Act>>>} */
const ACTS = {
  shed: { play: TURN, challenge: TURN, reveal: CALL },
  showdown: { play: LEAD, challenge: DECISION, reveal: CALLED, forfeit: FORFEIT },
};

/** @param {View} view Of a game that is on. */
export const actOf = ({ rules, phase }) => /** @type {Act} */ (ACTS[rules.game][phase]);
