// Commands on their way. One that names its turn can land only once, so it waits out a dead link
// and is sent again. Any other might land twice, or when it no longer means the same.

import { LAST_ANSWERS_MS } from "./line";

import type { Line } from "./line";
import type { Ack, Command } from "./view";

const DOUBT_MS = 700;
const ANSWER_MS = 5000;
const OFFLINE: Ack = { ok: false, error: "offline" };
const NO_ANSWER: Ack = { ok: false, error: "no_answer" };

export interface Parcel {
  command: Command;
  tries: number;
  overdue: boolean;
  /** Only the first call counts. */
  settle: (answer: Ack) => void;
}

const namesItsTurn = (command: Command) => "turn" in command;

export class Outbox {
  /** @param counted Whether an earlier try of it did. */
  constructor(
    line: Line,
    counted: (command: Command) => boolean,
    onDoubt: (doubtful: boolean) => void,
  ) {
    this.line = line;
    this.counted = counted;
    this.onDoubt = onDoubt;
    this.parcels = new Set();
  }

  post(command: Command, online: boolean): Promise<Ack> {
    if (!online && !namesItsTurn(command)) return Promise.resolve(OFFLINE);
    return new Promise((resolve) => {
      const doubt = setTimeout(
        () => {
          parcel.overdue = true;
          this.report();
        },
        Math.max(DOUBT_MS, 1.5 * this.line.roundTripMs),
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
      if (this.line.socket) this.send(parcel);
    });
  }

  /** Call this when the line has a new socket. */
  resend() {
    for (const parcel of this.parcels) {
      if (namesItsTurn(parcel.command)) this.send(parcel);
      else setTimeout(parcel.settle, LAST_ANSWERS_MS, NO_ANSWER);
    }
  }

  send(parcel: Parcel) {
    const thisTry = ++parcel.tries;
    this.line.ask(parcel.command, (answer) => {
      if (thisTry !== parcel.tries) return;
      const wasRepeat = !answer.ok && thisTry > 1 && this.counted(parcel.command);
      parcel.settle(wasRepeat ? { ok: true } : answer);
    });
  }

  report() {
    this.onDoubt(Array.from(this.parcels).some(({ overdue }) => overdue));
  }
}
