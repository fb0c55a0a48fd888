// Commands on their way. One that names its turn can land only once, so it waits out a dead link
// and is sent again. Any other might land twice, or when it no longer means the same.

import type { Ack, Command, SentView } from "../generated/types";
import { Heartbeat, LAST_ANSWERS_MS } from "./heartbeat";

const DOUBT_MS = 700;
const ANSWER_MS = 5000;
const OFFLINE: Ack = { ok: false, error: "offline" };
const NO_ANSWER: Ack = { ok: false, error: "no_answer" };

interface Parcel {
  command: Command;
  tries: number;
  overdue: boolean;
  /** Only the first call counts. */
  settle: (answer: Ack) => void;
}

const namesItsTurn = (command: Command) => "turn" in command;

export class Outbox {
  private parcels = new Set<Parcel>();

  /** @param counted Whether an earlier try of a command took effect. */
  constructor(
    private heartbeat: Heartbeat,
    private counted: (command: Command) => boolean,
    private onDoubt: (doubtful: boolean) => void,
  ) {}

  post(command: Command, online: boolean): Promise<Ack> {
    if (!online && !namesItsTurn(command)) return Promise.resolve(OFFLINE);
    return new Promise((resolve) => {
      const doubt = setTimeout(
        () => {
          parcel.overdue = true;
          this.report();
        },
        Math.max(DOUBT_MS, 1.5 * this.heartbeat.roundTripMs),
      );
      const parcel: Parcel = {
        command,
        tries: 0,
        overdue: false,
        settle: (answer) => {
          clearTimeout(doubt);
          this.parcels.delete(parcel);
          this.report();
          resolve(answer);
        },
      };
      this.parcels.add(parcel);
      if (!namesItsTurn(command)) setTimeout(parcel.settle, ANSWER_MS, NO_ANSWER);
      if (this.heartbeat.socket) this.send(parcel);
    });
  }

  /** Call this when the heartbeat has a new socket. */
  resend() {
    for (const parcel of this.parcels) {
      if (namesItsTurn(parcel.command)) this.send(parcel);
      else setTimeout(parcel.settle, LAST_ANSWERS_MS, NO_ANSWER);
    }
  }

  send(parcel: Parcel) {
    const thisTry = ++parcel.tries;
    this.heartbeat.ask(parcel.command, (answer) => {
      if (thisTry !== parcel.tries) return;
      const wasRepeat = !answer.ok && thisTry > 1 && this.counted(parcel.command);
      parcel.settle(wasRepeat ? { ok: true } : answer);
    });
  }

  report() {
    this.onDoubt(Array.from(this.parcels).some(({ overdue }) => overdue));
  }
}

// Whether a command counted, when its answer was lost and the table refuses the repeat.

/**
 * True also where the view no longer says, or where it makes no difference: an error is shown only
 * for a tap that is known to have been lost.
 * @param command One that names its turn.
 * @param view The latest.
 */
export function counted(command: Command, view: SentView) {
  const { you, reveal, result } = view;
  if (!you || !("turn" in command)) return false;
  const { turn } = command;
  const isCurrent = view.turn === turn && view.phase !== "over" && view.phase !== "lobby";
  const isOpen = isCurrent && view.phase === "challenge";
  const past = view.recent.find((each) => each.turn === turn);

  switch (command.do) {
    case "challenge":
      if (isCurrent) return reveal !== null && reveal.challenger === you.seat;
      return past ? past.challenger === you.seat : !result?.last_play;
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
function wasMade(command: Command, turn: number, view: SentView): boolean {
  const isCurrent = view.turn === turn;
  const made = isCurrent ? view.claim : view.recent.find((each) => each.turn === turn);
  if (!made) return !(isCurrent && view.phase === "play");
  if (!("cards" in command)) return made.count === 0;
  return made.count === command.cards.length && (!command.rank || made.rank === command.rank);
}
