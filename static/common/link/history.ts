// Written by tools/generate.py from the Python source. Change that, and run it again.

export interface History {
  page: number;
  pages: number;
  total: number;
  games: Array<Summary>;
  damaged: number;
  matches: Array<MatchSummary>;
  players: Array<Totals>;
  players_from: number;
  players_total: number;
  can_delete: boolean;
  house: House;
}

export interface Summary {
  id: string;
  table: string;
  ended: number;
  preset: string | null;
  plays: number;
  players: Array<Player>;
  winners: Array<number>;
  match: string | null;
}

export interface Player {
  name: string;
  character: string;
  bot: boolean;
  level: string | null;
  cushion: boolean;
  member: string | null;
}

export interface MatchSummary {
  id: string;
  ended: number;
  games: Array<string>;
  standings: Array<Placing>;
  champions: Array<number>;
}

export interface Placing {
  name: string;
  character: string;
  bot: boolean;
  points: number;
  place: number;
  member: string | null;
}

export interface Totals {
  name: string;
  character: string;
  id: string | null;
  bot: boolean;
  level: string | null;
  games: number;
  wins: number;
  titles: number;
  lies: number;
  lies_through: number;
  challenges: number;
  challenges_right: number;
}

export interface House {
  champion: Face | null;
  crowned: number | null;
  champions: Array<Face>;
  crowns: Array<number>;
  records: Array<HouseRecord>;
  last_evening: Evening | null;
  feud: Feud | null;
}

export interface Face {
  name: string;
  character: string;
}

export interface HouseRecord {
  name: string;
  character: string;
  kind: "best_lie" | "smuggled" | "right_calls" | "comeback" | "biggest_pickup";
  count: number;
  broke: Broken | null;
}

export interface Broken {
  name: string;
  count: number;
}

export interface Evening {
  ended: number;
  games: number;
  winners: Array<Winner>;
}

export interface Winner {
  name: string;
  character: string;
  wins: number;
}

export interface Feud {
  name: string;
  other: string;
  count: number;
  back: number;
}

export interface MemberCard {
  name: string;
  character: string;
  id: string | null;
  bot: boolean;
  level: string | null;
  games: number;
  wins: number;
  titles: number;
  lies: number;
  lies_through: number;
  challenges: number;
  challenges_right: number;
  plays: number;
  pies: number;
  cushion: boolean;
  by_game: Array<Tally>;
  bests: Record<string, number>;
  catches: Array<Rival>;
  caught_by: Array<Rival>;
  tells: Array<Tell>;
  can_delete: boolean;
  house: House;
}

export interface Tally {
  game: string;
  games: number;
  wins: number;
  titles: number;
}

export interface Rival {
  name: string;
  character: string;
  bot: boolean;
  count: number;
}

export interface Tell {
  who: string;
  games: number;
  reaction: string | null;
  plays: number;
  lies: number;
}
