// The shape of `result.recap`, as docs/recap.md describes it.

export interface Player {
  name: string;
  character: string;
  bot: boolean;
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
}

export interface Moment {
  kind: string;
  play: number;
  seat: number;
  rank: string;
  cards: string[];
  lie: boolean;
  forced: boolean;
  challenger: number | null;
  pile: number;
}

export interface Chart {
  plays: number[];
  hands: number[][];
  challenges: { play: number; taker: number; lie: boolean }[];
}

export interface Award {
  kind: string;
  seat: number;
  count: number;
  of: number | null;
}

export interface Story {
  players: Player[];
  figures: Figures[];
  moments: Moment[];
  chart: Chart;
  awards: Award[];
}
