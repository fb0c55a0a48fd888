// Written by tools/generate.py from the Python source. Change that, and run it again.

export type Preset = "classic" | "british" | "bluff" | "payback" | "showdown";
export type Pace = "family" | "normal" | "party";
export type Level = "rookie" | "regular" | "steady" | "shark";

export interface SentView {
  phase: "lobby" | "play" | "challenge" | "reveal" | "forfeit" | "over";
  turn: number;
  to_play: number | null;
  next: number | null;
  ranks: Array<string>;
  pile: number;
  retired: number;
  passed: Array<number>;
  claim: Claim | null;
  stakes: Stakes | null;
  lower_stakes: Array<SeatStakes>;
  reveal: Reveal | null;
  forfeit: Forfeit | null;
  round: number | null;
  showdown: Showdown | null;
  awaited: number | null;
  table_calls: boolean;
  guesses: Guesses | null;
  next_ranks: Array<string>;
  ready: boolean;
  recent: Array<PastTurn>;
  last_play: boolean;
  last_lap: boolean;
  taught: boolean;
  winners: Array<number>;
  result: Result | null;
  table: string;
  game: string | null;
  game_number: number;
  paused: boolean;
  paused_by: "host" | "restart" | "empty" | null;
  not_saving: boolean;
  rules: Rules;
  preset: Preset | null;
  decks: number;
  places_free: number;
  host: string | null;
  watchers: Array<Watcher>;
  requests: Array<Request>;
  score: Array<Score>;
  next_players: number;
  fewest_players: number;
  estimate_s: number;
  estimates_s: Record<string, number>;
  range_s: Array<number>;
  ranges_s: Record<string, Array<number>>;
  overrunning: boolean;
  abandoned: boolean;
  waiting_for: Array<number>;
  ending_ms: number;
  pace: Pace | null;
  slow: "nudge" | "overdue" | null;
  votes: Votes | null;
  ayes: Array<number>;
  not_yet: Array<number>;
  show: Show;
  demo: boolean;
  lesson: Lesson | null;
  ask_young: Array<number>;
  offer_cast: Array<string>;
  offer_payback: boolean;
  house: House;
  locked: boolean;
  set_aside: "game" | "table" | "member" | null;
  seats: Array<Seat>;
  match: Match | null;
  remark: Remark | null;
  you: You | null;
  asking: number | null;
  removed: boolean;
  moved: boolean;
  version: number;
  ms_left: number | null;
  ms_total: number | null;
  recap_ms_left: number | null;
  phase_ms: number;
  demo_ms: number | null;
}

export interface Claim {
  seat: number;
  rank: string;
  count: number;
}

export interface Stakes {
  liar_takes: number;
  caller_pays: number;
  caller_takes: number;
}

export interface SeatStakes {
  liar_takes: number;
  caller_pays: number;
  caller_takes: number;
  seat: number;
}

export interface Reveal {
  challenger: number;
  right: number;
  cards: Array<string>;
  lie: boolean;
  taker: number;
  taken: number;
  paid: number;
  swept: number;
}

export interface Forfeit {
  seat: number;
  dish: number | null;
  pie: boolean | null;
}

export interface Showdown {
  dishes: Array<number>;
  pies_to_lose: number;
  bought: boolean;
  handout_ms: number;
}

export interface Guesses {
  turn: number;
  lie: number;
  truth: number;
}

export interface PastTurn {
  turn: number;
  seat: number;
  rank: string | null;
  count: number;
  challenger: number | null;
  lie: boolean | null;
  taken: number;
  paid: number;
  swept: number;
  wrong: number | null;
  by_table: boolean;
  pie: boolean | null;
}

export interface Result {
  how: "out" | "host" | "time";
  game: "shed" | "showdown";
  preset: Preset | null;
  last_play: LastPlay | null;
  spotters: Array<Spotter>;
  recap: Story | null;
  players: Array<Finisher>;
  counted: boolean;
  has_replay: boolean;
}

export interface LastPlay {
  seat: number | null;
  player: number;
  rank: string;
  cards: Array<string>;
  lie: boolean;
}

export interface Spotter {
  name: string;
  right: number;
  total: number;
}

export interface Finisher {
  id: number;
  name: string;
  character: string;
  bot: boolean;
  cards: number;
  place: number | null;
  seat: number | null;
  placed_by: "out" | "cards" | "cards_before_call" | "last_in" | "pied" | "fewest_faults" | null;
  cards_counted: number;
  pies: number;
  rounds_lost: number;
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

export interface Watcher {
  id: number;
  name: string;
  online: boolean;
  wants_seat: boolean;
  standing: "playing" | "rising" | "held" | "benched" | "idle" | "left" | "removed" | "bot" | "waiting" | "watching" | "gone" | "turned_out";
}

export interface Request {
  id: number;
  seat: number | null;
  player: number;
  name: string;
  character: string;
  unattended: boolean;
}

export interface Score {
  id: number;
  name: string;
  character: string;
  bot: boolean;
  wins: number;
}

export interface Votes {
  to: "start" | "resume";
  count: number;
  needed: number;
}

export interface Show {
  tv: boolean;
  on_phones: boolean;
  unseen: boolean;
  muted: boolean;
  music: number;
  voice: boolean;
}

export interface Lesson {
  ms: number;
  differs: Array<string> | null;
  then_deal: boolean;
}

export interface House {
  champion: Face | null;
  crowned: number | null;
  champions: Array<MemberFace>;
  crowns: Array<number>;
  records: Array<HouseRecord>;
  last_evening: Evening | null;
  feud: Feud | null;
}

export interface Face {
  name: string;
  character: string;
}

export interface MemberFace {
  name: string;
  character: string;
  id: string;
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

export interface Seat {
  id: number;
  name: string;
  character: string;
  cards: number;
  online: boolean;
  bot: boolean;
  level: Level | null;
  who: string | null;
  held: boolean;
  host: boolean;
  wins: number;
  place: number | null;
  standing: "playing" | "rising" | "held" | "benched" | "idle" | "left" | "removed" | "bot" | "waiting" | "watching" | "gone" | "turned_out";
  ready: boolean;
  shared: boolean;
  cushion: boolean;
  dishes: Array<number>;
  pies: number;
}

export interface Match {
  games: number | null;
  minutes: number | null;
  played: number;
  ms_left: number | null;
  final: boolean;
  over: boolean;
  mix: boolean;
  picker: number | null;
  choices: Array<Preset>;
  picked: Preset | null;
  standings: Array<MatchStanding>;
  decisive_final: boolean;
  hopefuls: Array<number>;
  leaders: Array<number>;
  champions: Array<number>;
  awards: Array<MatchAward>;
}

export interface MatchStanding {
  id: number;
  name: string;
  points: number;
  character: string;
  bot: boolean;
  place: number;
  wins: number;
  here: boolean;
  start: number;
  before: number;
  place_before: number;
  gained: Gained | null;
  line: Honour | null;
  ahead_by: "final" | "points" | "wins" | "latest_game" | null;
  dishes: number | null;
  pies: number;
}

export interface Gained {
  ahead_of: number;
  out_first: boolean;
  showdown: boolean;
  doubled: boolean;
  points: number;
}

export interface Honour {
  kind: string;
  count: number;
  of: number | null;
}

export interface MatchAward {
  kind: "best_lie" | "feud" | "spotter" | "biggest_pickup" | "comeback" | "escapes";
  name: string;
  character: string | null;
  other: string | null;
  other_character: string | null;
  count: number;
  of: number | null;
  rank: string | null;
  cards: Array<string>;
}

export interface Remark {
  id: number;
  key: string;
  speaker: number | null;
  values: Record<string, string | number>;
}

export interface You {
  id: number;
  name: string;
  character: string;
  member: string | null;
  has_played: boolean;
  seat: number | null;
  host: boolean;
  held: boolean;
  wants_seat: boolean;
  standing: "playing" | "rising" | "held" | "benched" | "idle" | "left" | "removed" | "bot" | "waiting" | "watching" | "gone" | "turned_out";
  next_deal: "in" | "waiting" | "watching" | "gone";
  dealt: number | null;
  can: Array<CommandName>;
  voted: boolean;
  host_from: string | null;
  speaker: boolean;
  beginner: boolean;
  dozing: boolean;
  heirs: Array<number>;
  approves: Array<number>;
  hand: Array<string>;
  picked_up: Array<string>;
  gave: Array<string>;
  got: Array<string>;
  stakes: Stakes | null;
  smuggled: number;
  coming: Array<string>;
  allowed: boolean;
  ahead: Ahead | null;
  guess: boolean | null;
  spotted: Spotter | null;
  controls: Array<"resume" | "last_orders" | "afresh">;
}

export interface Ahead {
  cards: Array<string>;
  rank: string | null;
}

export interface Reaction {
  seat: number | null;
  name: string;
  reaction: "laugh" | "gasp" | "suspicious" | "clap" | "angel" | "cry";
}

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
  level: Level | null;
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
  preset: Preset | null;
  plays: number;
  players: Array<Player>;
  winners: Array<number>;
  match: string | null;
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
  level: Level | null;
  games: number;
  wins: number;
  titles: number;
  lies: number;
  lies_through: number;
  challenges: number;
  challenges_right: number;
}

export interface MemberCard {
  name: string;
  character: string;
  id: string | null;
  bot: boolean;
  level: Level | null;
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

export interface Replay {
  id: string;
  rules: Rules;
  preset: Preset | null;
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

export interface Network {
  origin: string;
  bookmark: string | null;
  laptop: boolean;
  local: boolean;
  choices: Array<Choice>;
  problem: "no_network" | "container" | "loopback" | null;
  wifi: string | null;
  wifi_locked: boolean;
  wifi_hidden: boolean;
  wifi_wpa3: boolean;
  revision: string;
  fallback: Fallback | null;
}

export interface Choice {
  address: string;
  adapter: string;
}

export interface Fallback {
  backup: string | null;
}

export type Command =
  | { do: "play"; turn: number; cards: Array<string>; rank?: string | null }
  | { do: "pass"; turn: number }
  | { do: "challenge"; turn: number }
  | { do: "allow"; turn: number }
  | { do: "lift"; turn: number; dish: number }
  | { do: "play_next"; turn: number; cards: Array<string>; rank?: string | null }
  | { do: "pass_next"; turn: number }
  | { do: "play_for"; turn: number }
  | { do: "guess"; turn: number; lie: boolean }
  | { do: "vote"; yes?: boolean; teach?: boolean }
  | { do: "join"; name?: string | null; watch?: boolean; move?: boolean; member?: string | null; new?: boolean }
  | { do: "ask_seat"; player: number }
  | { do: "approve"; request: number }
  | { do: "decline"; request: number }
  | { do: "afresh" }
  | { do: "leave" }
  | { do: "sit" }
  | { do: "watch" }
  | { do: "character"; character: string }
  | { do: "here" }
  | { do: "pick"; preset: string }
  | { do: "rules"; rules?: Record<string, unknown> | null; preset?: string | null; pace?: string | null }
  | { do: "match"; games?: number | null; minutes?: number | null; mix?: boolean | null }
  | { do: "cushion"; player: number; on?: boolean }
  | { do: "young"; player: number; on?: boolean }
  | { do: "add_bot"; level?: string | null; who?: string | null }
  | { do: "order"; players: Array<number> }
  | { do: "lobby" }
  | { do: "start"; teach?: boolean; cast?: Array<string> | null }
  | { do: "demo"; on?: boolean }
  | { do: "pause" }
  | { do: "resume" }
  | { do: "end"; game?: string | null }
  | { do: "cancel"; game?: string | null }
  | { do: "last_orders"; game?: string | null }
  | { do: "remove"; player: number }
  | { do: "make_host"; player: number }
  | { do: "lock"; on?: boolean }
  | { do: "reset_score" }
  | { do: "give_to_bot"; player: number }
  | { do: "rename"; player: number; name: string }
  | { do: "show"; unseen?: boolean | null; muted?: boolean | null; music?: number | null; voice?: boolean | null }
  | { do: "ping" }
  | { do: "react"; reaction: "laugh" | "gasp" | "suspicious" | "clap" | "angel" | "cry" }
  | { do: "skip_recap" };

export type Step = Replay["steps"][number];
export type CommandName = Command["do"];

export interface View extends SentView {
  /** Added by the page: `performance.now()` when the view arrived. */
  receivedAt: number;
}

export interface Refusal {
  ok: false;
  error: string;
  message?: string;
  details?: Record<string, string | number>;
}

export type Ack = { ok: true } | Refusal;
export type Act = (command: Command) => Promise<Ack>;
