// A store on a clock that a test turns, and views with only what the store reads.

import { createStore } from "../../../static/common/store/store";

const TURN = {
  game: "g1",
  turn: 5,
  phase: "play",
  pile: 3,
  retired: 0,
  seats: [4, 5, 6].map((cards, id) => ({ id, cards, who: null })),
  ...{ claim: null, reveal: null, result: null, remark: null, match: null, you: null },
  ...{ ms_left: null, ms_total: null, recap_ms_left: null, ending_ms: 38000 },
  house: { records: [] },
  ...{ paused: false, not_saving: false, last_play: false },
};

/** The first seat has been caught with one card. The verdict lands 1,350 ms in. */
export const CAUGHT = {
  phase: "reveal",
  pile: 0,
  claim: { seat: 0, rank: "7", count: 1 },
  reveal: { challenger: 1, cards: ["2S"], lie: true, taker: 0, taken: 3, paid: 0, swept: 0 },
  stakes: { liar_takes: 3, caller_pays: 0, caller_takes: 3 },
  ms_left: 4000,
  ms_total: 4000,
};
export const VERDICT_MS = 1350;

/** It redraws only when the store says that it should, as a page does. */
export class Page {
  now = 1000;
  #store = createStore(() => this.now);

  send(changes = {}) {
    this.sent = { ...TURN, ...changes, receivedAt: this.now };
    return this.redraw();
  }

  redraw() {
    this.shown = this.#store.take(this.sent);
    return this.shown;
  }

  wait(ms) {
    const end = this.now + ms;
    while (this.now + this.#store.changesIn() <= end) {
      this.now += Math.max(this.#store.changesIn(), 1e-6);
      this.redraw();
    }
    this.now = end;
    return this.shown;
  }
}
