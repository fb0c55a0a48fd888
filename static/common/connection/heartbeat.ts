// Keeps a socket that answers. Wi-Fi can drop with no event, so the only sign is an overdue answer,
// and a heartbeat sees to it that there is always a question.
//
// A silent socket is kept until a new one has brought a view. So it costs nothing to suspect it
// early, and a link that is only slow is never torn down.

import type { Ack, Command, Reaction, Refusal, SentView } from "../generated/types";
import { dial, type Greeting } from "./dialling";
import { serverAnswers } from "./requests";
import { hangUp, isPolling, type Socket } from "./socket";
import type { Change } from "./views";

/** In a game the heart beats this many times for each of the server's pings, and else once. */
const BEATS_IN_A_GAME = 5;
const OVERDUE_MS = 300;
const OFFLINE_MS = 1700;
/** An answer this much later than usual was stuck, and so were the views that came with it. */
const STUCK_MS = 1000;
const TRIPS_KEPT = 5;
const LONGEST_TRIP_MS = 2000;
const UNKNOWN_TRIP_MS = 400;
/** For how long a socket that was replaced may still bring answers. */
export const LAST_ANSWERS_MS = 500;

interface Listener {
  onView: (view: SentView) => void;
  onChange: (change: Change) => void;
  onReaction: (reaction: Reaction) => void;
  /** After its first view. */
  onNewSocket: () => void;
  onOnline: (online: boolean) => void;
  onRefused: (refusal: Refusal) => void;
}

export class Heartbeat {
  socket: Socket | null = null;
  private stopDialling: (() => void) | null = null;
  private trips: number[] = [];
  private polling = false;
  private inGame = false;
  private pingIntervalMs = 0;
  private unanswered = 0;
  private answeredAt = 0;
  private wasStuck = false;
  /** A timer's reading came while an answer was overdue, so it may be an old one. */
  private suspectTimer = false;
  private needsFreshView = false;
  /** The next heartbeat, or else the next step of giving up on an answer. */
  private timer = 0;

  constructor(
    private auth: object,
    private listener: Listener,
  ) {
    this.redial();
  }

  /** The middle one of the latest, so that one stall does not move it. */
  get roundTripMs() {
    const sorted = this.trips.slice().sort((a, b) => a - b);
    return sorted.length ? sorted[(sorted.length - 1) >> 1] : UNKNOWN_TRIP_MS;
  }

  /** For a bar, which must not promise too much on a link that has only just turned slow. */
  get slowTripMs() {
    return Math.max(0, ...this.trips.slice(-3));
  }

  /** @param onAnswer Never called if the socket is dead. */
  ask(command: Command, onAnswer: (answer: Ack) => void = () => {}) {
    const { socket } = this;
    if (!socket) return;
    const [sentAt, isFirst] = [performance.now(), this.unanswered++ === 0];
    if (isFirst) this.awaitAnswer();
    socket.emit("act", command, (answer: Ack) => {
      if (socket === this.socket) this.answered(performance.now() - sentAt, isFirst);
      onAnswer(answer);
    });
  }

  /** A locked phone's socket can die with no event, and its tries may have hung meanwhile. */
  wake() {
    if (document.hidden) return;
    if (this.stopDialling) this.redial();
    else this.ask({ do: "ping" });
  }

  close() {
    clearTimeout(this.timer);
    this.endDialling();
    if (this.socket) hangUp(this.socket);
    this.socket = null;
  }

  setTimer(ms: number, then: () => void) {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }

  /** Each step sets the next, so a page that was frozen reads its answers before it says so. */
  awaitAnswer() {
    const overdueMs = OVERDUE_MS + 1.5 * this.roundTripMs;
    this.setTimer(overdueMs, () => {
      if (!this.stopDialling) this.redial();
      const graceMs = Math.max(OVERDUE_MS, OFFLINE_MS - overdueMs);
      this.setTimer(graceMs, () => this.listener.onOnline(false));
    });
  }

  awaitHeartbeat() {
    const restMs = this.pingIntervalMs / (this.inGame ? BEATS_IN_A_GAME : 1);
    this.setTimer(this.answeredAt + restMs - performance.now(), () => {
      if (!document.hidden) this.ask({ do: "ping" });
    });
  }

  answered(tookMs: number, isRoundTrip: boolean) {
    const wasStuck = tookMs > this.roundTripMs + STUCK_MS;
    if (wasStuck && this.suspectTimer) this.needsFreshView = true;
    if (!this.needsFreshView) this.endDialling();
    // One stuck answer says nothing of the link's speed, so the question is put again at once.
    const isFluke = wasStuck && !this.wasStuck;
    if (isRoundTrip && !isFluke) this.noteTrip(tookMs);
    if (!isFluke) this.answeredAt = performance.now();
    this.wasStuck = wasStuck;
    this.suspectTimer = false;
    if (--this.unanswered) this.awaitAnswer();
    else this.awaitHeartbeat();
    this.listener.onOnline(true);
  }

  noteTrip(ms: number) {
    this.trips = [...this.trips, Math.min(ms, LONGEST_TRIP_MS)].slice(-TRIPS_KEPT);
  }

  heard({ phase, ms_left: msLeft }: Change) {
    if (phase) this.inGame = phase !== "lobby" && phase !== "over";
    if (msLeft && this.stopDialling) this.suspectTimer = true;
    if (!this.unanswered) this.awaitHeartbeat();
  }

  redial() {
    this.endDialling();
    this.stopDialling = dial({
      auth: this.auth,
      roundTripMs: this.roundTripMs,
      polling: this.socket ? isPolling(this.socket) : this.polling,
      reachable: this.trips.length === 0,
      onGreeted: (greeting) => this.adopt(greeting),
      onRefused: this.listener.onRefused,
    });
  }

  endDialling() {
    if (this.stopDialling) this.stopDialling();
    this.stopDialling = null;
  }

  adopt({ socket, view, roundTripMs, pingIntervalMs }: Greeting) {
    const { listener } = this;
    if (this.socket) setTimeout(hangUp, LAST_ANSWERS_MS, this.socket.off());
    // The server may have been upgraded since this page was loaded, which a knock finds out.
    if (this.trips.length) serverAnswers();
    this.socket = socket;
    this.stopDialling = null;
    this.pingIntervalMs = pingIntervalMs;
    this.unanswered = 0;
    this.answeredAt = performance.now();
    this.suspectTimer = this.needsFreshView = false;
    this.noteTrip(roundTripMs);

    socket.on("view", (news: Change) => this.heard(news)).on("view", listener.onView);
    socket.on("change", (news: Change) => this.heard(news)).on("change", listener.onChange);
    socket.on("reaction", listener.onReaction);
    socket.on("disconnect", () => this.lose(socket));
    this.heard(view);
    listener.onView(view);
    listener.onNewSocket();
  }

  lose(socket: Socket) {
    clearTimeout(this.timer);
    this.polling = isPolling(socket);
    this.socket = null;
    hangUp(socket);
    if (!this.stopDialling) this.redial();
    this.listener.onOnline(false);
  }
}
