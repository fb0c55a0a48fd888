// What each game must say for itself. Nothing falls back to another game's words, so a game that
// lacks a part does not compile. The TV's acts are in tv/game/acts, and the phone's in phone/showdown.

import type { Figures, Moment, Rules, Seat, View } from "../generated/types";
import type { Key, Phrase } from "../text/i18n";
import type { Judged, Turn } from "./turn";

export interface Game {
  /** Three short lines: how to play, how to call, and how to win. */
  lesson: (rules: Rules, hasCushion: boolean, players: number) => string[];
  /** A few words for each rule that is worth a mention. */
  inForce: (rules: Rules) => string[];
  /** Every rule, in the order that it happens. `cushioned` are the names of those with a cushion. */
  inFull: (rules: Rules, cushioned: string[]) => string[];
  /** What hangs on a call: cards from the pile, or a dish. */
  wager: "cards" | "dish";
  /** That, in words, while the cards turn over. */
  suspense: (view: View, turn: Turn) => Phrase[];
  /** What came of a call. */
  outcome: (view: View, turn: Judged, you: number | null) => Outcome;
  /** The lines under one of the recap's moments. `subject` was wrong, or risked it. */
  moment: (moment: Moment, subject: string, caller: string) => { lines: Phrase[]; notes: Phrase[] };
  /** The recap's slide that shows the whole game. */
  overview: "chart" | "rounds";
  /** A player's own figures, after those that every game has. */
  figures: (own: Figures) => [label: Key, count: number][];
  /** The standings' column for what someone has left. */
  left: { heading: Key; count: (seat: Seat) => number };
  words: Record<"ending" | "ended" | "winnersPoints", Key>;
}

export interface Outcome {
  /** For a phone, which says "you" to its owner. */
  brief: Phrase[];
  /** For the stage: a sentence for each thing that happens, in order. */
  staged: Phrase[];
  /** One line that looks back at it all. */
  news: Phrase;
}
