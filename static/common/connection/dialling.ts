// Getting a new socket to the table: one try after another, until one brings a view.

import type { Refusal, SentView } from "../generated/types";
import { serverAnswers, sleep } from "./requests";
import { hangUp, openSocket, type Socket } from "./socket";

const BETWEEN_TRIES_MS = 200;
const AFTER_REFUSAL_MS = 2000;
// Browsers hold a page's WebSockets back after many have failed. So only a few tries are made
// blind, and later ones wait until the server answers a knock.
const BLIND_TRIES = 4;
const KNOCKING_MS = 10000;
const LONGEST_TRY_MS = 10000;

export interface Greeting {
  socket: Socket;
  view: SentView;
  roundTripMs: number;
  /** How often the server itself asks for a sign of life. */
  pingIntervalMs: number;
}

export interface Call {
  auth: object;
  /** What to expect of the link. */
  roundTripMs: number;
  /** How to begin. */
  polling: boolean;
  /** Whether the server has just answered this page. */
  reachable: boolean;
  onGreeted: (greeting: Greeting) => void;
  /** It goes on trying. */
  onRefused: (refusal: Refusal) => void;
}

/** A handshake takes three round trips. */
const handshakeMs = (roundTripMs: number): number => 400 + 4 * roundTripMs;

/** @returns Stops it. */
export function dial({ auth, roundTripMs, polling, reachable, onGreeted, onRefused }: Call) {
  /** Null once there is nothing more to do. */
  let current: Try | null = new Try(auth, polling, greeted);
  /** Tries that failed although the server was answering. Each earns the next more time. */
  let snubs = 0;

  function greeted(greeting: Greeting) {
    current = null;
    onGreeted(greeting);
  }

  /** Waits until it is time for the next try. */
  async function outlast(attempt: Try, blind: boolean) {
    const limitMs = () => Math.min(LONGEST_TRY_MS, handshakeMs(roundTripMs) * (1 + snubs / 2));
    await Promise.all([attempt.givenUp(limitMs()), sleep(BETWEEN_TRIES_MS)]);
    if (!current) return;
    if (attempt.refusal) {
      onRefused(attempt.refusal);
      await sleep(AFTER_REFUSAL_MS);
      return;
    }
    const knockingMs = blind ? BETWEEN_TRIES_MS : KNOCKING_MS;
    const answerMs = await Promise.race([serverAnswers(), sleep(knockingMs)]);
    if (answerMs !== undefined) {
      roundTripMs = answerMs;
      await attempt.givenUp(limitMs());
      // Some Safaris hang on a WebSocket to a bare address.
      if (reachable) [polling, snubs] = [!polling, snubs + 1];
    }
    reachable = answerMs !== undefined;
  }

  (async () => {
    for (let tries = 1; current; tries++) {
      await outlast(current, tries <= BLIND_TRIES && !reachable);
      if (!current) return;
      hangUp(current.socket);
      current = new Try(auth, polling, greeted);
    }
  })();

  return () => {
    if (current) hangUp(current.socket);
    current = null;
  };
}

class Try {
  socket: Socket;
  refusal?: Refusal;
  private progressAt = performance.now();
  private failure: Promise<boolean>;

  constructor(auth: object, polling: boolean, onGreeted: (greeting: Greeting) => void) {
    const socket = openSocket(auth, polling);
    let pingIntervalMs = 0;
    this.socket = socket;

    this.failure = new Promise((failed) => {
      socket.on("disconnect", () => failed(true));
      socket.on("connect_error", (error) => {
        this.refusal = (error as { data?: Refusal }).data;
        failed(true);
      });
    });
    socket.io.engine.once("handshake", ({ pingInterval }) => {
      pingIntervalMs = pingInterval;
      this.progressAt = performance.now();
    });
    socket.once("view", (view: SentView) => {
      onGreeted({ socket, view, pingIntervalMs, roundTripMs: performance.now() - this.progressAt });
    });
  }

  /** Resolves when it has failed, or has made no progress for this long. */
  async givenUp(limitMs: number) {
    let since;
    do {
      since = this.progressAt;
      if (await Promise.race([this.failure, sleep(since + limitMs - performance.now())])) return;
    } while (since !== this.progressAt);
  }
}
