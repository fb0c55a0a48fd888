// One Socket.IO socket, which connects once and leaves nothing behind when it is hung up.

import { Fetch, WebSocket, io } from "../../vendor/socket.io.js";

/** @typedef {ReturnType<typeof io>} Socket */

const GOODBYE_MS = 300;

/**
 * The library never ends a poll. On a dead link they would use up a browser's six connections,
 * and then the page could not even reload.
 */
class Polls extends Fetch {
  /** @param {ConstructorParameters<typeof Fetch>} options */
  constructor(...options) {
    super(...options);
    this.requests = new AbortController();
  }

  doPoll() {
    this.request({}, (text) => this.onData(text));
  }

  /** @type {Fetch["doWrite"]} */
  doWrite(body, written) {
    this.request({ method: "POST", body }, written);
  }

  close() {
    setTimeout(() => this.requests.abort(), GOODBYE_MS);
    return super.close();
  }

  /** @type {(options: RequestInit, then: (text: string) => void) => void} */
  request(options, then) {
    fetch(this.uri(), { ...options, signal: this.requests.signal })
      .then((response) => (response.ok ? response.text() : Promise.reject(response.status)))
      .then(then, (cause) => this.onError("The request failed", cause));
  }
}

/**
 * @param {object} auth
 * @param {boolean} polling Begin by polling, and move to a WebSocket if one opens.
 * @returns {Socket}
 */
export const openSocket = (auth, polling) =>
  io({
    auth,
    forceNew: true,
    reconnection: false,
    transports: polling ? [Polls, WebSocket] : [WebSocket],
  });

/** @param {Socket} socket */
export const isPolling = (socket) => socket.io.engine.transport instanceof Polls;

/** @param {Socket} socket */
export function hangUp(socket) {
  socket.off().disconnect();
  // The library would wait for the transport to open or to drain, which a dead one never does.
  socket.io.engine.transport.close();
}
