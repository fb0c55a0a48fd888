// Sending a play or a pass. The same button makes it on your turn, and ahead of your turn.

import { useRef } from "preact/hooks";
import type { Command, CommandName, View } from "../../common/generated/types";
import { refusalText } from "../../common/text/words";
import { tell } from "../parts/note";
import type { Guest, Joined } from "../types";

export type Move = "play" | "pass";

/** Offline too: a command that names its turn waits for the link. */
export const may = ({ view }: Guest, command: CommandName) => view.you.can.includes(command);

export const mayNowOrAhead = (phone: Joined, move: Move) =>
  may(phone, move) || may(phone, `${move}_next`);

/** Whether the window that a move was sent ahead in ran out, uncalled, while it was on its way. */
const windowRanOut = (turn: number, now: View) =>
  now.phase === "play" &&
  now.turn === turn + 1 &&
  now.recent.some((past) => past.turn === turn && past.challenger === null);

/** Gives a function that makes a play, or passes if given none. It resolves to whether that was taken. */
export function useMoves(phone: Joined) {
  const latest = useRef(phone.view);
  latest.current = phone.view;

  return async (play: { cards: string[]; rank: string } | null) => {
    const { turn } = phone.view;
    const now = (turn: number) =>
      phone.send(play ? { do: "play", turn, ...play } : { do: "pass", turn });
    const ahead: Command = play ? { do: "play_next", turn, ...play } : { do: "pass_next", turn };
    if (!may(phone, ahead.do)) return now(turn);
    const answer = await phone.act(ahead);
    if (answer.ok) return true;
    // Over polling the refusal comes in one batch with the view, which has yet to be drawn.
    await new Promise((drawn) => setTimeout(drawn));
    if (windowRanOut(turn, latest.current)) return now(turn + 1);
    tell(refusalText(answer));
    return false;
  };
}
