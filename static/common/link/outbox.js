// Commands on their way. One that names its turn can land only once, so it waits out a dead link
// and is sent again. Any other might land twice, or when it no longer means the same.

import { LAST_ANSWERS_MS } from "./line.js";

/** @import { Line } from "./line.js" */
/** @import { Ack, Command } from "./view" */

const DOUBT_MS = 700;
const ANSWER_MS = 5000;
/** @type {Ack} */
const OFFLINE = { ok: false, error: "offline" };
/** @type {Ack} */
const NO_ANSWER = { ok: false, error: "no_answer" };

/**
 * @typedef {object} Parcel
 * @property {Command} command
 * @property {number} tries
 * @property {boolean} overdue
 * @property {(answer: Ack) => void} settle Only the first call counts.
 */

/** @param {Command} command */
const namesItsTurn = (command) => "turn" in command;

export class Outbox {
  /**
   * @param {Line} line
   * @param {(command: Command) => boolean} counted Whether an earlier try of it did.
   * @param {(doubtful: boolean) => void} onDoubt
   */
  constructor(line, counted, onDoubt) {
    this.line = line;
    this.counted = counted;
    this.onDoubt = onDoubt;
    /** @type {Set<Parcel>} */
    this.parcels = new Set();
  }

  /** @type {(command: Command, online: boolean) => Promise<Ack>} */
  post(command, online) {
    if (!online && !namesItsTurn(command)) return Promise.resolve(OFFLINE);
    return new Promise((resolve) => {
      const doubt = setTimeout(
        () => {
          parcel.overdue = true;
          this.report();
        },
        Math.max(DOUBT_MS, 1.5 * this.line.roundTripMs),
      );
      /** @type {Parcel} */
      const parcel = {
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

  /** @param {Parcel} parcel */
  send(parcel) {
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
