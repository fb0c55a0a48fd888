// Which of the house rules each of the two forms offers.

import { RULE_CHOICES } from "../../common/link/facts";

/** A game's card sets `game`, so neither form has it. */
const FIELDS = Object.keys(RULE_CHOICES).filter((field) => field !== "game");

/** Those that are counted in seconds. */
const TIMINGS = FIELDS.filter((field) => field.endsWith("_s"));

/** A Showdown's call has no countdown. */
const WINDOWS = ["challenge_s", "protected_s"];

/** The timings that apply to this game. */
export const timings = ({ game }: { game?: string }) =>
  TIMINGS.filter((field) => game !== "showdown" || !WINDOWS.includes(field));

/** The other rules, where they apply to this game. */
export const waysOfPlaying = ({ game }: { game?: string; call: string }) =>
  game === "showdown" ? ["call"] : FIELDS.filter((field) => !TIMINGS.includes(field));
