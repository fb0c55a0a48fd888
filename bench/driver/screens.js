// The sockets of one table and the stopwatch, which are the same for every server.

import { io } from "socket.io-client";

export const PHONES = 8;

export class Screens {
  sockets = [];
  views = [];
  #waiting = null;

  /** Opens one more. `readers` says, for each message with a view in it, how to get it out, given the last. */
  open(url, auth, readers) {
    const socket = io(url, {
      auth,
      transports: ["websocket"],
      forceNew: true,
      reconnection: false,
    });
    const index = this.sockets.push(socket) - 1;
    for (const [name, read] of Object.entries(readers)) {
      socket.on(name, (...message) => this.#receive(index, read(this.views[index], ...message)));
    }
    for (const mishap of ["connect_error", "disconnect"]) {
      socket.on(mishap, (cause) => fail(`${url}: ${mishap}: ${cause}`));
    }
    return socket;
  }

  /** The moment at which the last screen has a view that passes `test`. */
  until(test = () => true) {
    const behind = new Set(this.sockets.keys());
    this.views.forEach((view, index) => test(view) && behind.delete(index));
    if (behind.size === 0) return Promise.resolve(performance.now());
    return new Promise((resolve) => (this.#waiting = { test, behind, resolve }));
  }

  /** Milliseconds from `emit` until every screen has a view that passes `test`. */
  async time(emit, test) {
    const arrived = this.until(test);
    const start = performance.now();
    emit();
    return (await arrived) - start;
  }

  #receive(index, view) {
    this.views[index] = view;
    const waiting = this.#waiting;
    if (waiting?.test(view) && waiting.behind.delete(index) && waiting.behind.size === 0) {
      waiting.resolve(performance.now());
    }
  }
}

export async function post(url, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) fail(`${url}: ${response.status} ${await response.text()}`);
  return response.json();
}

/** A run with a lost screen or a refused move has measured something else. */
export function fail(message) {
  throw new Error(message);
}
