// Where someone stands at the table, as every screen reads it.

import type { View, You } from "../common/link/view";

/** The standings of someone whose cards a bot is playing, and who may have them back. */
export const STOOD_IN_FOR = ["held", "benched", "idle", "left"];

export const inGame = ({ phase }: View) => phase !== "lobby" && phase !== "over";

/** Whether the owner of a seat has gone. Such a seat lingers for as long as its hand is needed. */
export const hasGone = ({ standing }: { standing: string }) =>
  standing === "left" || standing === "removed";

/** Joining here leaves any other table, which would otherwise wait on an empty chair. */
export const joinAs = (name: string, watch: boolean = false) => ({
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
