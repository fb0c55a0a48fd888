// The shape of /games/ID.json, as docs/recap.md describes it.

import { Result, Rules } from "../common/link/view";
import { Player } from "../common/link/recap";

export interface Play {
  seat: number;
  rank: string;
  cards: string[];
  lie: boolean;
  challenger: number | null;
}

export type Place = number | "pile" | "retired";

export interface Move {
  cards: string[];
  from: Place;
  to: Place;
}

export type Step =
  | { is: "play"; seat: number; play: number; forced: boolean; through: boolean; move: Move }
  | { is: "challenge"; seat: number; play: number; move: Move }
  | { is: "retire"; move: Move }
  | { is: "pass"; seat: number }
  | { is: "out"; seat: number };

export interface Replay {
  rules: Rules;
  preset: string | null;
  players: Player[];
  hands: string[][];
  plays: Play[];
  steps: Step[];
  how: Result["how"];
  winners: number[];
}

/** The table after one step, or at the deal or the end. */
export interface Frame {
  step: Step | { is: "deal" } | { is: "end" };
  cards: Record<Place, string[]>;
  plays: number;
}
