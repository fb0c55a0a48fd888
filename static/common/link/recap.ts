// Written by tools/generate.py from the Python source. Change that, and run it again.

export interface Story {
  players: Array<Player>;
  figures: Array<Figures>;
  moments: Array<Moment>;
  chart: Chart;
  awards: Array<Award>;
  rounds: Array<Round>;
}

export interface Player {
  name: string;
  character: string;
  bot: boolean;
  level: string | null;
  cushion: boolean;
  member: string | null;
}

export interface Figures {
  plays: number;
  lies: number;
  lies_forced: number;
  lies_through: number;
  lies_caught: number;
  smuggled: number;
  challenges: number;
  challenges_right: number;
  wrongly_accused: number;
  picked_up: number;
  paid: number;
  rounds: number;
  escapes: number;
  pies: number;
  pies_served: number;
}

export interface Moment {
  kind: string;
  play: number;
  seat: number;
  rank: string;
  cards: Array<string>;
  lie: boolean;
  forced: boolean;
  challenger: number | null;
  taker: number | null;
  pile: number;
  paid: number;
  swept: number;
  round: number;
  by_table: boolean;
  dishes: number;
  pie: boolean | null;
}

export interface Chart {
  plays: Array<number>;
  hands: Array<Array<number>>;
  challenges: Array<Mark>;
}

export interface Mark {
  play: number;
  taker: number;
  lie: boolean;
}

export interface Award {
  kind: string;
  seat: number;
  count: number;
  of: number | null;
}

export interface Round {
  rank: string;
  play: number;
  right: number;
  wrong: number;
  lie: boolean;
  by_table: boolean;
  dishes: number;
  pie: boolean | null;
  out: boolean;
}
