// A table on each of the other two servers. On the relay, a turn is the play and nothing else.

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

import { PHONES, post, Screens } from "./screens.js";

export class BoardgameTable {
  #screens = new Screens();
  #credentials = [];
  #match;

  static async open(url) {
    const self = new BoardgameTable();
    const { matchID } = await post(`${url}/games/cards/create`, { numPlayers: PHONES });
    self.#match = matchID;
    const readers = { sync: (_, match, { state }) => state, update: (_, match, state) => state };
    const open = (...who) =>
      self.#screens.open(`${url}/cards`, {}, readers).emit("sync", matchID, ...who);
    for (let seat = 0; seat < PHONES; seat++) {
      const playerID = String(seat);
      const player = { playerID, playerName: `Player ${seat}` };
      const { playerCredentials } = await post(`${url}/games/cards/${matchID}/join`, player);
      self.#credentials.push(playerCredentials);
      open(playerID, playerCredentials);
    }
    open(null);
    await self.#screens.until();
    return self;
  }

  play() {
    const { ctx, _stateID } = this.#screens.views[PHONES];
    const playerID = ctx.currentPlayer;
    const [card] = this.#screens.views[playerID].G.hand;
    return this.#screens.time(
      () => this.#move(playerID, "play", card),
      (state) => state._stateID > _stateID,
    );
  }

  /** All seven let it go within `withinMs`, as on our server. */
  async finishTurn({ withinMs = 0 } = {}) {
    const { turn, activePlayers } = this.#screens.views[PHONES].ctx;
    const allow = async (playerID) => {
      if (withinMs) await sleep(Math.random() * withinMs);
      this.#move(playerID, "allow");
    };
    await Promise.all(Object.keys(activePlayers).map(allow));
    await this.#screens.until((state) => state.ctx.turn > turn);
  }

  #move(playerID, type, ...args) {
    const payload = { type, args, playerID, credentials: this.#credentials[playerID] };
    const { _stateID } = this.#screens.views[playerID];
    this.#screens.sockets[playerID].emit(
      "update",
      { type: "MAKE_MOVE", payload },
      _stateID,
      this.#match,
      playerID,
    );
  }
}

export class RelayTable {
  #screens = new Screens();

  static async open(url) {
    const self = new RelayTable();
    const auth = { table: randomUUID() };
    for (let screen = 0; screen <= PHONES; screen++) {
      self.#screens.open(url, auth, { view: (_, view) => view });
    }
    await self.#screens.until();
    return self;
  }

  play() {
    const turn = this.#screens.views[PHONES].turn + 1;
    return this.#screens.time(
      () => this.#screens.sockets[turn % PHONES].emit("play", { turn, cards: ["7H"] }),
      (view) => view.turn === turn,
    );
  }
}
