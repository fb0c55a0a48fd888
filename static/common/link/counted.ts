// Whether a command counted, when its answer was lost and the table refuses the repeat.

import type { Command, SentView } from "./view";

/**
 * True also where the view no longer says, or where it makes no difference: an error is shown only
 * for a tap that is known to have been lost.
 * @param command One that names its turn.
 * @param view The latest.
 */
export function counted(command: Command, view: SentView) {
  const { you, reveal, result } = view;
  const turn = Number(command.turn);
  if (!you) return false;
  const isCurrent = view.turn === turn && view.phase !== "over" && view.phase !== "lobby";
  const isOpen = isCurrent && view.phase === "challenge";
  const past = view.recent.find((each) => each.turn === turn);

  switch (command.do) {
    case "challenge":
      if (isCurrent) return reveal !== null && reveal.challenger === you.seat;
      return past ? past.challenger === you.seat : !(result && result.last_play);
    case "allow":
      return !isOpen || you.allowed;
    case "guess":
      return !isCurrent || you.guess === command.lie;
    case "play":
    case "pass":
      return wasMade(command, turn, view);
    case "play_next":
    case "pass_next":
      if (isOpen) return you.ahead !== null;
      // A call voids a waiting move, whether or not it had arrived.
      if (isCurrent || (past && past.challenger !== null)) return true;
      return wasMade(command, turn + 1, view);
    default:
      return !isCurrent || !(view.paused || you.can.includes(command.do));
  }
}

/** Whether that turn was this play or pass, and not a stand-in's. */
function wasMade({ cards, rank }: Command, turn: number, view: SentView): boolean {
  const isCurrent = view.turn === turn;
  const made = isCurrent ? view.claim : view.recent.find((each) => each.turn === turn);
  if (!made) return !(isCurrent && view.phase === "play");
  const count = Array.isArray(cards) ? cards.length : 0;
  return made.count === count && (!rank || made.rank === rank);
}
