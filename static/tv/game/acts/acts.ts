// Which act stages each phase of each game. The stage, the rail and the croupier follow what it directs.

import type { View } from "../../../common/generated/types";
import { CALL } from "./call";
import { FORFEIT } from "./forfeit";
import { CALLED, DECISION, LEAD } from "./showdown";
import { TURN } from "./turn";
import type { Act } from "./types";

const ACTS: Record<View["rules"]["game"], Partial<Record<View["phase"], Act>>> = {
  shed: { play: TURN, challenge: TURN, reveal: CALL },
  showdown: { play: LEAD, challenge: DECISION, reveal: CALLED, forfeit: FORFEIT },
};

/** Of a game that is on. */
export const actOf = ({ rules, phase }: View) => ACTS[rules.game][phase] as Act;
