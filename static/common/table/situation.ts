// Questions about a view that several screens ask.

import type { Command, Match, View, You } from "../generated/types";

/** The standings of someone whose cards a bot is playing, and who may have them back. */
export const STOOD_IN_FOR = ["held", "benched", "idle", "left"];

export const inGame = ({ phase }: View) => phase !== "lobby" && phase !== "over";

/** Whether the owner of a seat has gone. Such a seat lingers for as long as its hand is needed. */
export const hasGone = ({ standing }: { standing: string }) =>
  standing === "left" || standing === "removed";

/** The names of those in the audience who want a seat. */
export const waitingNames = ({ watchers }: View) =>
  watchers.filter((each) => each.wants_seat).map(({ name }) => name);

export type Join = Extract<Command, { do: "join" }>;

/** Joining here leaves any other table, which would otherwise wait on an empty chair. */
export const joinAs = (name: string, watch = false): Join => ({
  do: "join",
  name,
  watch,
  move: true,
});

/** Whether a bot will play their next hand too, unless they take the seat back. */
export const isHeldForNextGame = ({ standing }: You) => standing === "held" || standing === "idle";

/** "Deal me in" is then on this person's screen, and otherwise it is in their menu. */
export const lacksSeat = (view: View & { you: You }) =>
  view.you.seat === null || (!inGame(view) && view.you.next_deal !== "in");

/** Those with a win and no seat. Wins belong to people, so they stay on the score. */
export const sittingOut = ({ score, seats }: View) =>
  score.filter(({ id }) => !seats.some((seat) => seat.id === id));

/** The match, while it is the match and not the host that settles the game which is next or on. */
export const mixing = ({ match }: View): Match | null =>
  match?.mix && !match.over && (match.played > 0 || match.final) ? match : null;

/** The standing of whoever has yet to pick the next game. */
export const pickerOf = ({ match }: View) =>
  match?.standings.find(({ id }) => id === match.picker) || null;

/**
 * Whether such a game has been dealt, and nobody has played. The host may deal before anyone has
 * read its title card, so it is shown again here.
 */
export const isOpening = (view: View) =>
  mixing(view) !== null && view.phase === "play" && view.pile === 0 && view.recent.length === 0;

/** Whether two people, with no bot, are too few for the game that is chosen. */
export const isPair = ({ next_players, fewest_players, seats }: View) =>
  next_players === 2 && fewest_players > 2 && seats.every(({ standing }) => standing !== "bot");

/** Nobody, if the game was ended before anyone played. */
export const winnersOf = ({ result }: View) =>
  result?.counted ? result.players.filter(({ place }) => place === 1) : [];

/** Who is shown as next. A last play may win the game, so nobody is marked while it is revealed. */
export const nextUp = ({ next, phase, last_play }: View) =>
  phase === "reveal" && last_play ? null : next;
/** The hand that placed someone, if a wrong call on the last play has since added to it. */
export function cardsBeforeCall({ result }: View, id: number) {
  const player = result?.players.find((each) => each.id === id);
  return player?.placed_by === "cards_before_call" ? player.cards_counted : null;
}
