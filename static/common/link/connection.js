// The socket to the table: views in, commands out, and a quick way back after a phone has slept.

import { io } from "../../vendor/socket.io.js";
import { assets, table } from "./page.js";
import { useEffect, useMemo, useState } from "../ui/preact.js";

/** @import { Ack, Act, Reaction, Refusal, View } from "./view" */

const ANSWER_MS = 5000;
const DOUBT_MS = 700;
const PROBE_MS = 400;
const RETRY_MS = 2000;

/**
 * @typedef {object} Link
 * @property {View | null} view The latest, which stays while the link is down.
 * @property {boolean} online
 * @property {boolean} doubtful A command is overdue, so the link may be dead without having said so.
 * @property {Refusal | null} refusal Why the server would not take this connection.
 */

/**
 * @typedef {object} Options
 * @property {string} [token]
 * @property {string} [code] A table other than the page's own.
 * @property {string} [device] The same for every token on one phone.
 * @property {boolean} [peek] With no token: this is not a TV.
 * @property {(reaction: Reaction) => void} [onReaction]
 */

/** @type {Link} */
const UNCONNECTED = { view: null, online: false, doubtful: false, refusal: null };

/**
 * One link, for as long as the calling component lives.
 * @param {Options} options Read once.
 * @returns {Link & {act: Act}}
 */
export function useTable(options) {
  const [link, setLink] = useState(UNCONNECTED);
  const line = useMemo(() => connect(options, setLink), []);
  useEffect(() => line.close, []);
  return { ...link, act: line.act };
}

/**
 * @param {Options} options
 * @param {(link: Link) => void} onChange
 * @returns {{link: Link, act: Act, close: () => void}} `link` is kept up to date.
 */
export function connect({ code = table, onReaction, ...auth }, onChange) {
  const socket = newSocket({ ...auth, table: code });
  const stopReviving = reviveOnWaking(socket);
  let retry = 0;
  const line = {
    link: UNCONNECTED,
    act: watchedSender(
      socket,
      (doubtful) => doubtful !== line.link.doubtful && change({ doubtful }),
    ),
    close() {
      clearTimeout(retry);
      stopReviving();
      socket.off().disconnect();
    },
  };
  /** @param {Partial<Link>} news */
  function change(news) {
    line.link = { ...line.link, ...news };
    onChange(line.link);
  }

  socket.on("view", (sent) => {
    const view = { ...sent, receivedAt: performance.now() };
    change({ view, online: true, doubtful: false, refusal: null });
  });
  socket.on("disconnect", (reason) => {
    change({ online: false });
    if (reason === "io server disconnect") socket.connect();
  });
  socket.on("connect_error", (error) => {
    const refusal = /** @type {{data?: Refusal}} */ (error).data;
    if (refusal) {
      change({ refusal });
      retry = setTimeout(() => socket.connect(), RETRY_MS);
    } else {
      // Some Safaris hang on a WebSocket to a bare address. Polling upgrades where it can.
      socket.io.opts.transports = ["polling", "websocket"];
    }
  });
  if (onReaction) socket.on("reaction", onReaction);
  socket.on("connect", reloadIfUpgraded);
  socket.connect();
  return line;
}

/**
 * Wi-Fi can drop with no event, and then an overdue answer is the only sign.
 * @param {ReturnType<typeof io>} socket
 * @param {(doubtful: boolean) => void} doubt
 * @returns {Act}
 */
function watchedSender(socket, doubt) {
  return async (command) => {
    const line = socket.id;
    const overdue = setTimeout(() => doubt(true), DOUBT_MS);
    const answer = await send(socket, command, ANSWER_MS);
    clearTimeout(overdue);
    doubt(false);
    const unanswered = !answer.ok && answer.error === "no_answer";
    if (unanswered && socket.id === line) socket.disconnect().connect();
    return answer;
  };
}

/** @param {Options & {table: string}} auth */
function newSocket(auth) {
  return io({
    auth,
    autoConnect: false,
    forceNew: true,
    transports: ["websocket", "polling"],
    tryAllTransports: true,
    timeout: 3000,
    reconnectionDelay: 200,
    reconnectionDelayMax: 800,
  });
}

/**
 * @param {ReturnType<typeof io>} socket
 * @param {object} command
 * @param {number} timeoutMs
 * @returns {Promise<Ack>}
 */
function send(socket, command, timeoutMs) {
  // The client would keep a command made offline and send it when it no longer means the same.
  if (!socket.connected) return Promise.resolve({ ok: false, error: "offline" });
  return socket
    .timeout(timeoutMs)
    .emitWithAck("act", command)
    .catch(() => ({ ok: false, error: "no_answer" }));
}

/**
 * A locked phone's socket can die with no event, so on waking it is asked for a sign of life.
 * @param {ReturnType<typeof io>} socket
 * @returns {() => void} Stops it.
 */
function reviveOnWaking(socket) {
  let probing = false;
  let stopped = false;
  const probe = async () => {
    if (stopped || probing || document.hidden) return;
    probing = true;
    const answer = await send(socket, { do: "ping" }, PROBE_MS);
    probing = false;
    if (!answer.ok && !stopped) socket.disconnect().connect();
  };
  document.addEventListener("visibilitychange", probe);
  window.addEventListener("online", probe);
  window.addEventListener("pageshow", (event) => event.persisted && probe());
  return () => (stopped = true);
}

/** A page that stayed open while the server was upgraded fetches the new scripts. */
async function reloadIfUpgraded() {
  const health = await fetch("/health")
    .then((response) => response.json())
    .catch(() => null);
  if (health && health.assets !== assets) location.reload();
}
