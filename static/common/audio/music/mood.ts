// What should be playing. It reads only counts that everyone can see.

import type { View } from "../../generated/types";
import { MOST_TENSION, PIECES } from "./pieces";

export type Mood = {
  piece: keyof typeof PIECES | null;
  tension: number;
  hushed: boolean;
};

/** Reaching each of these adds a step of tension. */
const PILES = [6, 14, 24];
const SHORTEST_HANDS = [5, 2];

export const SILENCE: Mood = { piece: null, tension: 0, hushed: false };

export function moodOf(view: View, before: Mood): Mood {
  if (view.paused) return SILENCE;
  if (view.phase === "reveal") return { ...before, hushed: true };
  if (view.phase === "lobby") return { piece: "lobby", tension: 0, hushed: view.demo };
  if (view.phase === "over") return { piece: "lobby", tension: 0, hushed: false };
  if (view.round) return showdownMood(view);
  if (view.last_play) return { piece: "lastPlay", tension: MOST_TENSION, hushed: false };
  const piece = view.match?.final ? "final" : "bed";
  return { piece, tension: tensionOf(view), hushed: false };
}

/** It tightens as dishes run out. A lid has only its drum roll. */
function showdownMood({ forfeit, seats }: View): Mood {
  if (forfeit && forfeit.dish !== null) return SILENCE;
  const atRisk = forfeit ? [seats[forfeit.seat]] : seats.filter(({ place }) => place === null);
  const fewest = Math.min(...atRisk.map(({ dishes }) => dishes.length));
  const tension = Math.max(0, MOST_TENSION + 1 - fewest);
  return { piece: forfeit ? "forfeit" : "showdown", tension, hushed: false };
}

function tensionOf({ pile, seats, last_lap: isLastLap }: View) {
  const shortest = Math.min(...seats.map(({ cards }) => cards).filter(Boolean));
  const steps =
    PILES.filter((size) => pile >= size).length +
    SHORTEST_HANDS.filter((size) => shortest <= size).length;
  return isLastLap ? MOST_TENSION : Math.min(steps, MOST_TENSION);
}
