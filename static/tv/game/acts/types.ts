// What one phase of a game asks of the stage.

import type { ComponentChildren, ComponentType } from "preact";
import type { LookName } from "../../../common/art/croupier";
import type { MoodName } from "../../../common/art/moods";
import type { Show } from "../../types";
import { MARKS } from "../places";

/** Someone who is on the stage. */
export interface Role {
  seat: number;
  mark: keyof typeof MARKS;
  mood: MoodName;
  /** Cards that they stand to get, have got, or have got rid of. */
  badge?: { kind: "risk" | "loss" | "gain"; text: string } | null;
}

export interface Direction {
  /** Whoever stays on from one act to the next moves to their new mark. */
  cast: Role[];
  /** A `data-light` of set.css, or null for the game's usual one. */
  light: string | null;
  /** Scenery of its own, to go behind the table and the cast. */
  behind?: ComponentChildren;
  croupier?: LookName;
}

export interface Act {
  direct: (show: Show) => Direction;
  /** All else that the act draws, placed in rem on the frame. */
  Scene: ComponentType<{ show: Show }>;
}
