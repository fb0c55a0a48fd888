// The shape of /history.json, as docs/interface.md describes it.

import { Player } from "../common/link/recap";

export interface PastGame {
  id: string;
  ended: number;
  preset: string | null;
  plays: number;
  players: Player[];
  winners: number[];
}

export interface Totals extends Player {
  games: number;
  wins: number;
  lies: number;
  lies_through: number;
  challenges: number;
  challenges_right: number;
}

export interface History {
  page: number;
  pages: number;
  total: number;
  damaged: number;
  can_delete: boolean;
  games: PastGame[];
  players: Totals[];
}
