// Which game a view is about.

import type { Rules, View } from "../generated/types";
import type { Game } from "./game";
import { SHED } from "./shed";
import { SHOWDOWN } from "./showdown";

export const GAMES: Record<Rules["game"], Game> = { shed: SHED, showdown: SHOWDOWN };

/** The one that these rules deal. */
export const gameFor = (rules: Rules) => GAMES[rules.game];

/** The one that is on, or has just ended. By then the table's rules may be the next game's. */
export const gameOn = ({ result, rules }: View) => GAMES[(result ?? rules).game];
