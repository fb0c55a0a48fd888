// A page's link to the table: whole views in, commands out, and whether it is working.

import { useEffect, useMemo, useState } from "../ui/preact.js";
import { counted } from "./counted.js";
import { mendPictures } from "./fetching.js";
import { Line } from "./line.js";
import { Outbox } from "./outbox.js";
import { table } from "./page.js";
import { stamped, withChange, withWholeView } from "./views.js";

/** @import { Ack, Act, Reaction, Refusal, SentView, View } from "./view" */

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
export function connect({ code = table, onReaction = () => {}, ...auth }, onChange) {
  /** @type {SentView | null} As the server has it, which is what a change applies to. */
  let sent = null;
  let isClosed = false;

  /** @param {Partial<Link>} news */
  function report(news) {
    const names = /** @type {(keyof Link)[]} */ (Object.keys(news));
    if (isClosed || names.every((name) => news[name] === connection.link[name])) return;
    connection.link = { ...connection.link, ...news };
    onChange(connection.link);
  }

  /** @param {SentView} view */
  function show(view) {
    sent = view;
    report({ view: stamped(view, line.slowTripMs), online: true, refusal: null });
  }

  /** @type {Line} */
  const line = new Line(
    { ...auth, table: code, changes: true },
    {
      onView: (whole) => show(withWholeView(sent, whole)),
      onChange: (change) => sent && show(withChange(sent, change)),
      onReaction,
      onNewSocket: () => outbox.resend(),
      onOnline: (online) => report(online ? { online, refusal: null } : { online }),
      // A full server may refuse a second socket while the first is only slow.
      onRefused: (refusal) => connection.link.online || report({ refusal }),
    },
  );
  const outbox = new Outbox(
    line,
    (command) => sent !== null && counted(command, sent),
    (doubtful) => report({ doubtful }),
  );
  const stopWaking = onWaking(() => line.wake());
  const stopMending = mendPictures();

  /** @type {ReturnType<typeof connect>} */
  const connection = {
    link: UNCONNECTED,
    act: (command) => outbox.post(command, connection.link.online),
    close() {
      isClosed = true;
      stopWaking();
      stopMending();
      line.close();
    },
  };
  return connection;
}

/**
 * @param {() => void} wake
 * @returns {() => void} Stops it.
 */
function onWaking(wake) {
  /** @param {Event} event A page is also shown when it first loads. */
  const listener = (event) => Reflect.get(event, "persisted") !== false && wake();
  const types = ["visibilitychange", "online", "pageshow"];
  types.forEach((type) => window.addEventListener(type, listener, { capture: true }));
  return () =>
    types.forEach((type) => window.removeEventListener(type, listener, { capture: true }));
}
