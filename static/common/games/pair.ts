// Two people alone can play only a Showdown, and would not guess that.

import type { View } from "../link/view";

/** Whether two people, with no bot, are too few for the game that is chosen. */
export const isPair = ({ next_players, fewest_players, seats }: View) =>
  next_players === 2 && fewest_players > 2 && seats.every(({ standing }) => standing !== "bot");
