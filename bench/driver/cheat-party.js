// A table on our server: eight phones, a TV, and any number of watchers.

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

import { fail, PHONES, post, Screens } from "./screens.js";

const NAMES = ["Ana", "Ben", "Chloe", "Dev", "Elif", "Femi", "Greta", "Hugo"];
const READERS = {
  view: (_, view) => view,
  // In place, since one process reads for all nine screens, and its time counts against the server.
  change(view, { you, seats, ...change }) {
    if (you !== undefined) view.you = you && Object.assign(view.you ?? {}, you);
    if (Array.isArray(seats)) view.seats = seats;
    else for (const seat in seats) Object.assign(view.seats[seat], seats[seat]);
    return Object.assign(view, change);
  },
};
// A phone sends one command a turn, the host a few more, and the limit is 200 a second.
const MIN_TURN_MS = 7;

export class CheatPartyTable {
  #screens = new Screens();
  #audience = new Screens();
  #playedAt = 0;
  #answer = null;

  static async open(url, { watchers = 0 } = {}) {
    const { table } = await post(`${url}/tables`, {});
    const self = new CheatPartyTable();
    const join = (screens, fields) =>
      act(screens.open(url, { table, changes: true, token: randomUUID() }, READERS), {
        do: "join",
        ...fields,
      });
    for (const name of NAMES) await join(self.#screens, { name });
    self.#screens.open(url, { table, changes: true }, READERS);
    for (let count = 1; count <= watchers; count++) {
      await join(self.#audience, { name: `Watcher ${count}`, watch: true });
    }
    await self.#screens.until();
    await self.#act(0, { do: "rules", rules: { challenge_s: 30, reveal_s: 0 } });
    await self.deal();
    return self;
  }

  /** Starts a game, ending any that is under way. */
  async deal() {
    const { phase, game_number } = this.#tv;
    if (phase === "play") await this.#act(0, { do: "end" });
    await this.#act(0, { do: "start" });
    await this.#everywhere((view) => view.game_number > game_number);
  }

  /** Plays one card, a false one if there is one, or else `all` of them. Gives the time taken. */
  async play({ all = false } = {}) {
    const earlyMs = this.#playedAt + MIN_TURN_MS - performance.now();
    if (earlyMs > 0) await sleep(earlyMs);
    if (this.#tv.phase === "over") await this.deal();
    this.#playedAt = performance.now();
    const { turn, to_play, ranks } = this.#tv;
    const { hand } = this.#screens.views[to_play].you;
    const cards = all ? hand : [hand.find((card) => card[0] !== ranks[0]) ?? hand[0]];
    return this.#screens.time(
      () => (this.#answer = this.#act(to_play, { do: "play", turn, cards })),
      (view) => view.phase === "challenge",
    );
  }

  /** The watchers guess, then one player calls, or all seven let it go within `withinMs`. */
  async finishTurn({ challenge = false, withinMs = 0 } = {}) {
    const { turn, to_play } = this.#tv;
    await this.#answer;
    await Promise.all(
      this.#audience.sockets.map((socket, at) =>
        act(socket, { do: "guess", turn, lie: at % 2 > 0 }),
      ),
    );
    const others = [...NAMES.keys()].filter((seat) => seat !== to_play);
    const allow = async (seat) => {
      if (withinMs) await sleep(Math.random() * withinMs);
      await this.#act(seat, { do: "allow", turn });
    };
    await (challenge
      ? this.#act((to_play + 1) % PHONES, { do: "challenge", turn })
      : Promise.all(others.map(allow)));
    await this.#everywhere((view) => view.turn > turn || view.phase === "over");
  }

  get gamesDealt() {
    return this.#tv.game_number;
  }

  get #tv() {
    return this.#screens.views[PHONES];
  }

  #act(seat, command) {
    return act(this.#screens.sockets[seat], command);
  }

  #everywhere(test) {
    return Promise.all([this.#screens.until(test), this.#audience.until(test)]);
  }
}

async function act(socket, command) {
  const answer = await socket.emitWithAck("act", command);
  if (!answer.ok) fail(`${command.do}: ${answer.message}`);
}
