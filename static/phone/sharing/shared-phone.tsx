// A phone that several people play on. In a game it shows the table, until one of them lifts their
// curtain. Which hand is open is never stored, so a reload shows none.

import { useLayoutEffect, useState } from "preact/hooks";
import { useKept } from "../../common/store/kept";
import type { Shown } from "../../common/store/store";
import { inGame } from "../../common/table/situation";
import { AtTable } from "../at-table";
import type { Connection } from "../device/connections";
import type { OwnView, Phone, Sharing } from "../types";
import { BetweenTurns } from "./between-turns";
import { forEveryone, staysOpen, withoutCards } from "./privacy";
import { Newcomer, Sharers } from "./sharers";
import "./sharing.css";

export type Sharer = Connection & Shown & { view: OwnView };

interface Props {
  connections: Connection[];
  setTokens: (tokens: string[]) => void;

  /** The token of someone who is being added. */
  newcomer: string | null;
  /** They have joined, or thought better of it. */
  onSettled: () => void;
  /** The last person left on this phone has it in their hands. */
  onOwnerAlone: () => void;
}

const isSharer = (connection: Connection): connection is Sharer =>
  connection.view !== null && connection.view.you !== null;

/** Only the hand that is open gets past here, so no screen can draw another by mistake. */
export function SharedPhone({ connections, ...props }: Props) {
  const hand = useOpenHand(connections.filter(isSharer));
  const veiled = connections.map((connection) =>
    isSharer(connection)
      ? { ...connection, view: withoutCards(connection.view), before: null }
      : connection,
  );
  return <Screens {...props} connections={veiled} hand={hand} />;
}

function Screens({
  connections,
  setTokens,
  newcomer,
  onSettled,
  onOwnerAlone,
  hand,
}: Props & { hand: ReturnType<typeof useOpenHand> }) {
  const sharers = connections.filter(isSharer);
  const [chosen, choose] = useState<string | null>(null);
  // Each connection hears of a deal at its own moment, and the first to do so brings the curtain down.
  const playing = connections.some(({ view }) => view !== null && inGame(view));
  const inStep = sharers.filter(({ view }) => inGame(view) === playing);
  const lead = inStep.find(({ view }) => view.you.host) || inStep[0];
  const alone = connections.length === 1;
  const picked = sharers.find(({ token }) => alone || token === chosen);
  const joining = connections.find(
    (connection) => connection.token === newcomer && !isSharer(connection),
  );

  /** The last connection always stays. */
  const drop = (goes: (connection: Connection) => boolean) => {
    const staying = connections.filter((connection) => !goes(connection));
    const kept = staying.length ? staying : connections.slice(0, 1);
    if (kept.length < connections.length) setTokens(kept.map(({ token }) => token));
  };
  useLayoutEffect(() => choose(null), [playing]);
  useLayoutEffect(() => {
    if (newcomer && !joining) onSettled();
    drop((connection) => connection.token !== newcomer && isSpent(connection));
  });

  /** Their seat is then away, and so can be asked for. */
  const release = (sharer: Sharer) => drop(({ token }) => token === sharer.token);
  const shared: Sharing = {
    sharers,
    putAway: null,
    listSharers: (phone: Phone) => <Sharers {...{ phone, sharers, choose, release }} />,
  };

  if (joining) {
    const giveUp = () => {
      const isAsking = joining.view !== null && joining.view.asking !== null;
      if (!isAsking) drop(({ token }) => token === newcomer);
      onSettled();
    };
    const screen = (phone: Phone) => <Newcomer phone={phone} giveUp={giveUp} />;
    return (
      <AtTable
        key={newcomer}
        connection={joining}
        sharing={shared}
        screen={screen}
        onBack={giveUp}
      />
    );
  }
  if (!playing || !lead) {
    const connection = picked || lead || connections[0];
    return (
      <AtTable
        key={connection.token}
        connection={connection}
        sharing={alone ? undefined : shared}
      />
    );
  }
  if (hand.owner) {
    const own = { ...shared, sharers: null, putAway: hand.close };
    return <AtTable key={`hand ${hand.owner.token}`} connection={hand.owner} sharing={own} />;
  }
  const lift = (sharer: Sharer) => {
    choose(null);
    if (alone) onOwnerAlone();
    else hand.open(sharer);
  };
  const view = forEveryone(
    lead.view,
    sharers.map((sharer) => sharer.view),
  );
  const props = { sharers, asked: picked, lift, dismiss: !alone && (() => choose(null)) };
  return (
    <AtTable
      key="table"
      connection={{ ...lead, view }}
      sharing={shared}
      screen={(phone) => <BetweenTurns phone={phone} {...props} />}
    />
  );
}

/** Whether nobody is, or is about to be, at the table by it. */
function isSpent({ view, isAwaited }: Connection) {
  if (!view || isAwaited || view.asking !== null) return false;
  // Someone who leaves a game may take their cards back until it ends.
  return !view.you || (view.you.standing === "left" && !inGame(view));
}

function useOpenHand(sharers: Sharer[]) {
  const { kept: token, keep, letGo: close } = useKept<string, Sharer[]>(sharers);
  const open = (then: Sharer) =>
    keep(then.token, (now) => {
      const ids = now.map(({ view }) => view.you.id);
      const isSamePhone = now.length >= sharers.length;
      return (
        isSamePhone &&
        now.some((each) => each.token === then.token && staysOpen(then.view, each.view, ids))
      );
    });
  useLayoutEffect(() => {
    // An app switcher takes its picture after the blur, and before the page is told it is hidden.
    const leavings = ["blur", "pagehide", "visibilitychange"];
    leavings.forEach((type) => window.addEventListener(type, close));
    return () => leavings.forEach((type) => window.removeEventListener(type, close));
  }, []);
  return { owner: sharers.find((each) => each.token === token), open, close };
}
