// The shape of /history.json, as docs/interface.md describes it.

import { Player } from "../common/link/recap";

export interface PastGame {
  id: string;
  ended: number;
  preset: string | null;
  plays: number;
  players: Player[];
  winners: number[];
  match: string | null;
}

export interface PastMatch {
  id: string;
  games: string[];
  standings: (Player & { points: number; place: number })[];
  champions: number[];
}

export interface Totals extends Player {
  games: number;
  wins: number;
  titles: number;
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
  matches: PastMatch[];
  players: Totals[];
}
