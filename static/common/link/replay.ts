// Written by tools/generate.py from the Python source. Change that, and run it again.

export interface Replay {
  id: string;
  rules: Rules;
  preset: string | null;
  players: Array<Player>;
  hands: Array<Array<string>>;
  plays: Array<Play>;
  steps: Array<PlayStep | ChallengeStep | PayStep | SweepStep | TakeBackStep | RetireStep | PassStep | OutStep | RoundStep | LiftStep | NewDishesStep | KnockOutStep>;
  how: "out" | "host" | "time";
  places: Array<Array<number>>;
  winners: Array<number>;
  dishes: Array<number>;
  pies: Array<number>;
  pies_had: Array<number>;
  pies_to_lose: number;
}

export interface Rules {
  order: "up" | "down" | "near" | "same";
  lead: "next" | "winner";
  max_cards: number;
  passing: boolean;
  jokers: boolean;
  decks: "auto" | 1 | 2;
  ending: "first" | "places";
  call: "cheat" | "doubt" | "bluff" | "bs";
  challenge_s: number;
  reveal_s: number;
  turn_s: number;
  bot_s: number;
  protected_s: number;
  payback: number;
  pickup: number;
  game: "shed" | "showdown";
}

export interface Player {
  name: string;
  character: string;
  bot: boolean;
  level: string | null;
  cushion: boolean;
  member: string | null;
}

export interface Play {
  turn: number;
  seat: number;
  rank: string;
  cards: Array<string>;
  lie: boolean;
  challenger: number | null;
}

export interface PlayStep {
  is: "play";
  seat: number;
  play: number;
  forced: boolean;
  move: Move;
  through: boolean;
}

export interface Move {
  cards: Array<string>;
  from: number | "pile" | "retired";
  to: number | "pile" | "retired";
}

export interface ChallengeStep {
  is: "challenge";
  seat: number;
  play: number;
  move: Move;
  by_table: boolean;
}

export interface PayStep {
  is: "pay";
  seat: number;
  play: number;
  move: Move;
}

export interface SweepStep {
  is: "sweep";
  move: Move;
}

export interface TakeBackStep {
  is: "take_back";
  seat: number;
  play: number;
  move: Move;
}

export interface RetireStep {
  is: "retire";
  move: Move;
}

export interface PassStep {
  is: "pass";
  seat: number;
}

export interface OutStep {
  is: "out";
  seat: number;
}

export interface RoundStep {
  is: "round";
  round: number;
  rank: string;
  seat: number;
  hands: Array<Array<string>>;
}

export interface LiftStep {
  is: "lift";
  seat: number;
  dish: number;
  pie: boolean;
  dishes: Array<number>;
}

export interface NewDishesStep {
  is: "new_dishes";
  seat: number;
  dishes: number;
  pie: number;
}

export interface KnockOutStep {
  is: "knock_out";
  seat: number;
  place: number;
}

export type Step = Replay["steps"][number];
export type Place = Move["to"];
