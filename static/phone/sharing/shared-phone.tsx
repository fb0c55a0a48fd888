// A phone that several people play on. In a game it shows the table, until one of them lifts their
// curtain. Which hand is open is never stored, so a reload shows none.

import { useLayoutEffect, useState } from "preact/hooks";
import { useKept } from "../../common/store/kept";
import type { Shown } from "../../common/store/store";
import { inGame } from "../../common/table/situation";
import { AtTable } from "../at-table";
import type { Connection } from "../device/connections";
import type { Joined, OwnView, Phone, Sharing } from "../types";
import { BetweenTurns } from "./between-turns";
import { OwnHand } from "./own-hand";
import { forEveryone, isWantedByAnother, keepsPhone, withoutCards } from "./privacy";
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

/** No cards get past here but those for `OwnHand`, so no other screen can draw any by mistake. */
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
  const { kept: chosen, keep, letGo: chooseNobody } = useKept<string, Sharer[]>(sharers);
  const choose = (then: Sharer) => keep(then.token, (now) => !isWantedByAnother(then.view, now));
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
  useLayoutEffect(chooseNobody, [playing]);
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
  const holder = sharers.find(({ token }) => token === hand.holder);
  if (holder) {
    const own = { ...shared, sharers: null, putAway: hand.putAway };
    const screen = (phone: Joined) => <OwnHand phone={phone} {...hand} />;
    return (
      <AtTable
        key={`hand ${holder.token}`}
        connection={holder}
        sharing={own}
        screen={holder.view.you.seat === null ? undefined : screen}
      />
    );
  }
  const lift = (sharer: Sharer) => {
    chooseNobody();
    if (alone) onOwnerAlone();
    else hand.open(sharer);
  };
  const view = forEveryone(
    lead.view,
    sharers.map((sharer) => sharer.view),
  );
  const props = { sharers, asked: picked, lift, dismiss: !alone && chooseNobody };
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

/** Whoever lifted their curtain holds the phone, and has one look at their cards. */
function useOpenHand(sharers: Sharer[]) {
  const { kept: holder, keep, letGo: putAway } = useKept<string, Sharer[]>(sharers);
  const [isCovered, setCovered] = useState(true);
  const open = (then: Sharer) => {
    setCovered(false);
    keep(then.token, (now) => now.length === sharers.length && keepsPhone(then.view, now));
  };
  useLayoutEffect(() => {
    // An app switcher takes its picture after the blur, and before the page is told it is hidden.
    const leavings = ["blur", "pagehide", "visibilitychange"];
    leavings.forEach((type) => window.addEventListener(type, putAway));
    return () => leavings.forEach((type) => window.removeEventListener(type, putAway));
  }, []);
  const lifted = sharers.find(({ token }) => token === holder && !isCovered) ?? null;
  return { holder, lifted, open, putAway, onCovered: () => setCovered(true) };
}
