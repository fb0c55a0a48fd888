// Sending a play or a pass. The same button makes it on your turn, and ahead of your turn.

import { refusalText } from "../../common/text/words";
import { useRef } from "preact/hooks";

import type { View } from "../../common/generated/types";
import type { Joined } from "../types";

export type Move = "play" | "pass";

/** Offline too: a command that names its turn waits for the link. */
export const may = ({ view }: Joined, command: string) => view.you.can.includes(command);

export const mayNowOrAhead = (phone: Joined, move: Move) =>
  may(phone, move) || may(phone, `${move}_next`);

/** Whether the window that a move was sent ahead in ran out, uncalled, while it was on its way. */
export const windowRanOut = (turn: number, now: View) =>
  now.phase === "play" &&
  now.turn === turn + 1 &&
  now.recent.some((past) => past.turn === turn && past.challenger === null);

/** @returns True if the move was taken. */
export function useMoves(phone: Joined): (move: Move, fields?: object) => Promise<boolean> {
  const latest = useRef(phone.view);
  latest.current = phone.view;
  return async (move, fields) => {
    const { turn } = phone.view;
    if (!may(phone, `${move}_next`)) return phone.send({ do: move, turn, ...fields });
    const answer = await phone.act({ do: `${move}_next`, turn, ...fields });
    if (answer.ok) return true;
    // Over polling the refusal comes in one batch with the view, which has yet to be drawn.
    await new Promise((drawn) => setTimeout(drawn));
    if (windowRanOut(turn, latest.current))
      return phone.send({ do: move, turn: turn + 1, ...fields });
    phone.tell(refusalText(answer));
    return false;
  };
}
