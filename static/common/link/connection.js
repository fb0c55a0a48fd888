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
 * @param {{token?: string, code?: string, onReaction?: (reaction: Reaction) => void}} options
 *   Read once. `code` names a table other than the page's own.
 * @returns {Link & {act: Act}}
 */
export function useTable({ token, code = table, onReaction }) {
  const [link, setLink] = useState(
    /** @type {Link} */ ({ view: null, online: false, doubtful: false, refusal: null }),
  );
  const socket = useMemo(() => newSocket({ token, table: code }), []);

  useEffect(() => {
    socket.on("view", (sent) => {
      const view = { ...sent, receivedAt: performance.now() };
      setLink({ view, online: true, doubtful: false, refusal: null });
    });
    socket.on("disconnect", (reason) => {
      setLink((before) => ({ ...before, online: false }));
      if (reason === "io server disconnect") socket.connect();
    });
    socket.on("connect_error", (error) => {
      const refusal = /** @type {{data?: Refusal}} */ (error).data;
      if (refusal) {
        setLink((before) => ({ ...before, refusal }));
        setTimeout(() => socket.connect(), RETRY_MS);
      } else {
        // Some Safaris hang on a WebSocket to a bare address. Polling upgrades where it can.
        socket.io.opts.transports = ["polling", "websocket"];
      }
    });
    if (onReaction) socket.on("reaction", onReaction);
    socket.on("connect", reloadIfUpgraded);
    reviveOnWaking(socket);
    socket.connect();
  }, []);

  /** @param {boolean} doubtful */
  const doubt = (doubtful) =>
    setLink((before) => (before.doubtful === doubtful ? before : { ...before, doubtful }));
  const act = useMemo(() => watchedSender(socket, doubt), []);
  return { ...link, act };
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

/** @param {{token?: string, table: string}} auth */
function newSocket(auth) {
  return io({
    auth,
    autoConnect: false,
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
 */
function reviveOnWaking(socket) {
  let probing = false;
  const probe = async () => {
    if (probing || document.hidden) return;
    probing = true;
    const answer = await send(socket, { do: "ping" }, PROBE_MS);
    probing = false;
    if (!answer.ok) socket.disconnect().connect();
  };
  document.addEventListener("visibilitychange", probe);
  window.addEventListener("online", probe);
  window.addEventListener("pageshow", (event) => event.persisted && probe());
}

/** A page that stayed open while the server was upgraded fetches the new scripts. */
async function reloadIfUpgraded() {
  const health = await fetch("/health")
    .then((response) => response.json())
    .catch(() => null);
  if (health && health.assets !== assets) location.reload();
}
