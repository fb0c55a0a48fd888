// One Socket.IO socket, which connects once and leaves nothing behind when it is hung up.

import { Fetch, WebSocket, io } from "socket.io-client";

export type Socket = ReturnType<typeof io>;

const GOODBYE_MS = 300;

/**
 * The library never ends a poll. On a dead link they would use up a browser's six connections,
 * and then the page could not even reload.
 */
class Polls extends Fetch {
  private requests = new AbortController();

  doPoll() {
    this.request({}, (text) => this.onData(text));
  }

  doWrite(body: string, written: () => void) {
    this.request({ method: "POST", body }, written);
  }

  close() {
    setTimeout(() => this.requests.abort(), GOODBYE_MS);
    return super.close();
  }

  request(options: RequestInit, then: (text: string) => void) {
    fetch(this.uri(), { ...options, signal: this.requests.signal })
      .then((response) => (response.ok ? response.text() : Promise.reject(response.status)))
      .then(then, (cause) => this.onError("The request failed", cause));
  }
}

/** @param polling Begin by polling, and move to a WebSocket if one opens. */
export const openSocket = (auth: object, polling: boolean): Socket =>
  io({
    auth,
    path: new URL("socket.io", document.baseURI).pathname,
    forceNew: true,
    reconnection: false,
    transports: polling ? [Polls, WebSocket] : [WebSocket],
  });

export const isPolling = (socket: Socket) => socket.io.engine.transport instanceof Polls;

export function hangUp(socket: Socket) {
  socket.off().disconnect();
  // The library would wait for the transport to open or to drain, which a dead one never does.
  socket.io.engine.transport.close();
}
