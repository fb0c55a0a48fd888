// The view and the acknowledgement, as docs/interface.md describes them.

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
}

export interface Seat {
  id: number;
  name: string;
  character: string;
  cards: number;
  online: boolean;
  bot: boolean;
  level: string | null;
  held: boolean;
  host: boolean;
  wins: number;
  place: number | null;
}

export interface Claim {
  seat: number;
  rank: string;
  count: number;
}

export interface Reveal {
  challenger: number;
  cards: string[];
  lie: boolean;
  taker: number;
  taken: number;
}

export interface Spotter {
  name: string;
  right: number;
  total: number;
}

export interface Result {
  how: "out" | "host";
  last_play: { seat: number; rank: string; cards: string[]; lie: boolean } | null;
  spotters: Spotter[];
  recap: unknown;
}

export interface You {
  id: number;
  name: string;
  character: string;
  seat: number | null;
  host: boolean;
  held: boolean;
  wants_seat: boolean;
  hand: string[];
  picked_up: string[];
  coming: string[];
  can: string[];
  allowed: boolean;
  guess: boolean | null;
  spotted: Spotter | null;
  approves: number[];
  watchers: { id: number; name: string; online: boolean; wants_seat: boolean }[];
}

export interface View {
  version: number;
  table: string;
  game: string | null;
  game_number: number;
  phase: "lobby" | "play" | "challenge" | "reveal" | "over";
  paused: boolean;
  paused_by: "host" | "restart" | "empty" | null;
  not_saving: boolean;
  rules: Rules;
  preset: string | null;
  decks: number;
  seats: Seat[];
  seats_free: number;
  host: string | null;
  turn: number;
  to_play: number | null;
  next: number | null;
  ranks: string[];
  pile: number;
  retired: number;
  passed: number[];
  claim: Claim | null;
  reveal: Reveal | null;
  ms_left: number | null;
  ms_total: number | null;
  winners: number[];
  result: Result | null;
  recap_ms_left: number | null;
  audience: { count: number; waiting: string[] };
  guesses: { turn: number; lie: number; truth: number } | null;
  requests: { id: number; seat: number; unattended: boolean }[];
  asking: number | null;
  you: You | null;
  /** Added by the page: `performance.now()` when the view arrived. */
  receivedAt: number;
}

export interface Reaction {
  seat: number | null;
  name: string;
  reaction: string;
}

export interface Refusal {
  ok: false;
  error: string;
  message?: string;
  details?: Record<string, string | number>;
}

export type Ack = { ok: true } | Refusal;
export type Command = { do: string; [field: string]: unknown };
export type Act = (command: Command) => Promise<Ack>;
