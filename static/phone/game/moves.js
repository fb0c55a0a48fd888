// Sending a play or a pass. The same button makes it on your turn, and ahead of your turn.

import { refusalText } from "../../common/text/words.js";
import { useRef } from "../../common/ui/preact.js";

/** @import { View } from "../../common/link/view" */
/** @import { Joined } from "../phone" */

/** @typedef {"play" | "pass"} Move */

/**
 * Offline too: a command that names its turn waits for the link.
 * @param {Joined} phone
 * @param {string} command
 */
export const may = ({ view }, command) => view.you.can.includes(command);

/**
 * @param {Joined} phone
 * @param {Move} move
 */
export const mayNowOrAhead = (phone, move) => may(phone, move) || may(phone, `${move}_next`);

/**
 * Whether the window that a move was sent ahead in ran out, uncalled, while it was on its way.
 * @param {number} turn
 * @param {View} now
 */
export const windowRanOut = (turn, now) =>
  now.phase === "play" &&
  now.turn === turn + 1 &&
  now.recent.some((past) => past.turn === turn && past.challenger === null);

/**
 * @param {Joined} phone
 * @returns {(move: Move, fields?: object) => Promise<boolean>} True if the move was taken.
 */
export function useMoves(phone) {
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
