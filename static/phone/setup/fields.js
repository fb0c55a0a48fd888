// Which of the house rules each of the two forms offers.

import { RULE_CHOICES } from "../../common/link/facts.js";

/** A game's card sets `game`, so neither form has it. */
const FIELDS = Object.keys(RULE_CHOICES).filter((field) => field !== "game");

/** Those that are counted in seconds. */
export const TIMINGS = FIELDS.filter((field) => field.endsWith("_s"));

/** @param {{game?: string, call: string}} rules The other rules, where they apply to this game. */
export const waysOfPlaying = ({ game }) =>
  game === "showdown" ? ["call"] : FIELDS.filter((field) => !TIMINGS.includes(field));
