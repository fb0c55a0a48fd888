// A page's link to the table: whole views in, commands out, and whether it is working.

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Act, Reaction, Refusal, SentView, View } from "../generated/types";
import { table } from "../page";
import { Heartbeat } from "./heartbeat";
import { Outbox, counted } from "./outbox";
import { ownerKey } from "./owner";
import { mendPictures } from "./requests";
import { stamped, withChange, withWholeView } from "./views";

export interface Link {
  /** The latest, which stays while the link is down. */
  view: View | null;
  online: boolean;
  /** A command is overdue, so the link may be dead without having said so. */
  doubtful: boolean;
  /** Why the server would not take this connection. */
  refusal: Refusal | null;
}

export interface Options {
  token?: string;
  /** A table other than the page's own. */
  code?: string;
  /** The same for every token on one phone. */
  device?: string;
  /** With no token: this is not a TV. */
  peek?: boolean;
  onReaction?: (reaction: Reaction) => void;
}

const UNCONNECTED: Link = { view: null, online: false, doubtful: false, refusal: null };

/**
 * One link, for as long as the calling component lives.
 * @param options Read once.
 */
export function useTable(options: Options): Link & { act: Act } {
  const [link, setLink] = useState(UNCONNECTED);
  const heartbeat = useMemo(() => connect(options, setLink), []);
  useEffect(() => heartbeat.close, []);
  return { ...link, act: heartbeat.act };
}

/** @returns `link` is kept up to date. */
export function connect(
  { code = table, onReaction = () => {}, ...auth }: Options,
  onChange: (link: Link) => void,
): { link: Link; act: Act; close: () => void } {
  /** As the server has it, which is what a change applies to. */
  let sent: SentView | null = null;
  let isClosed = false;

  function report(news: Partial<Link>) {
    const names = Object.keys(news) as (keyof Link)[];
    if (isClosed || names.every((name) => news[name] === connection.link[name])) return;
    connection.link = { ...connection.link, ...news };
    onChange(connection.link);
  }

  function show(view: SentView) {
    sent = view;
    report({ view: stamped(view, heartbeat.slowTripMs), online: true, refusal: null });
  }

  const heartbeat: Heartbeat = new Heartbeat(
    { ...auth, table: code, changes: true, key: ownerKey },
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
    heartbeat,
    (command) => sent !== null && counted(command, sent),
    (doubtful) => report({ doubtful }),
  );
  const stopWaking = onWaking(() => heartbeat.wake());
  const stopMending = mendPictures();

  const connection: ReturnType<typeof connect> = {
    link: UNCONNECTED,
    // A sharer's link is closed by the view that says they left, before the answer can come.
    act: (command) =>
      new Promise((resolve) =>
        outbox.post(command, connection.link.online).then((answer) => isClosed || resolve(answer)),
      ),
    close() {
      isClosed = true;
      stopWaking();
      stopMending();
      heartbeat.close();
    },
  };
  return connection;
}

/** @returns Stops it. */
function onWaking(wake: () => void) {
  // "pageshow" also fires on a first load, which is no waking.

  const listener = (event: Event) => (event as PageTransitionEvent).persisted !== false && wake();
  const types = ["visibilitychange", "online", "pageshow"];
  types.forEach((type) => window.addEventListener(type, listener, { capture: true }));
  return () =>
    types.forEach((type) => window.removeEventListener(type, listener, { capture: true }));
}
