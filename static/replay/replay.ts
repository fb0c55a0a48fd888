// What the replay page works out from a game's steps.

import type { Place, Step } from "../common/link/replay";

/** The table after one step, or at the deal or the end. */
export interface Frame {
  step: Step | { is: "deal" } | { is: "end" };
  cards: Record<Place, string[]>;
  plays: number;
}
