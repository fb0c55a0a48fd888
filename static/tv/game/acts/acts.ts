// Which act stages each phase of each game. The stage, the rail and the croupier follow what it directs.

import { FORFEIT } from "../showdown/forfeit";
import { CALLED, DECISION, LEAD } from "../showdown/round";
import { CALL } from "./call";
import { TURN } from "./turn";

import type { View } from "../../../common/link/view";
import type { Act } from "./act";

const ACTS: Record<View["rules"]["game"], Partial<Record<View["phase"], Act>>> = {
  shed: { play: TURN, challenge: TURN, reveal: CALL },
  showdown: { play: LEAD, challenge: DECISION, reveal: CALLED, forfeit: FORFEIT },
};

/** Of a game that is on. */
export const actOf = ({ rules, phase }: View) => ACTS[rules.game][phase] as Act;
