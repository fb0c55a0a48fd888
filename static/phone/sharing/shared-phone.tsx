// A phone that several people play on. In a game it shows the table, until one of them lifts their
// curtain. Which hand is open is never stored, so a reload shows none.

import { useKept } from "../../common/store/kept";
import { useLayoutEffect, useState } from "preact/hooks";
import { AtTable } from "../at-table";
import { inGame } from "../../common/table/situation";
import { BetweenTurns } from "./between-turns";
import { Household, Newcomer } from "./sharers";
import { forEveryone, staysOpen, withoutCards } from "./privacy";

import type { Shown } from "../../common/store/store";
import type { Line } from "../device/connections";
import type { Device, Phone } from "../types";
import type { OwnView } from "./privacy";

export type Member = Line & Shown & { view: OwnView };

export interface Props {
  lines: Line[];
  setTokens: (tokens: string[]) => void;
  device: Device;
  /** The token of someone who is being added. */
  newcomer: string | null;
  /** They have joined, or thought better of it. */
  onSettled: () => void;
  /** The last person left on this phone has it in their hands. */
  onOwnerAlone: () => void;
}

const isMember = (line: Line): line is Member => line.view !== null && line.view.you !== null;

/** Only the hand that is open gets past here, so no screen can draw another by mistake. */
export function SharedPhone({ lines, ...props }: Props) {
  const hand = useOpenHand(lines.filter(isMember));
  const veiled = lines.map((line) =>
    isMember(line) ? { ...line, view: withoutCards(line.view), before: null } : line,
  );
  return <Screens {...props} lines={veiled} hand={hand} />;
}

function Screens({
  lines,
  setTokens,
  device,
  newcomer,
  onSettled,
  onOwnerAlone,
  hand,
}: Props & { hand: ReturnType<typeof useOpenHand> }) {
  const members = lines.filter(isMember);
  const [chosen, choose] = useState<string | null>(null);
  // Each line hears of a deal at its own moment, and the first to do so brings the curtain down.
  const playing = lines.some(({ view }) => view !== null && inGame(view));
  const inStep = members.filter(({ view }) => inGame(view) === playing);
  const lead = inStep.find(({ view }) => view.you.host) || inStep[0];
  const alone = lines.length === 1;
  const picked = members.find(({ token }) => alone || token === chosen);
  const joining = lines.find((line) => line.token === newcomer && !isMember(line));

  /** @param goes The last line always stays. */
  const drop = (goes: (line: Line) => boolean) => {
    const staying = lines.filter((line) => !goes(line));
    const kept = staying.length ? staying : lines.slice(0, 1);
    if (kept.length < lines.length) setTokens(kept.map(({ token }) => token));
  };
  useLayoutEffect(() => choose(null), [playing]);
  useLayoutEffect(() => {
    if (newcomer && !joining) onSettled();
    drop((line) => line.token !== newcomer && isSpent(line));
  });

  /** @param member Their seat is then away, and so can be asked for. */
  const release = (member: Member) => drop(({ token }) => token === member.token);
  const shared: Device = {
    ...device,
    prefers: { ...device.prefers, hidden: false },
    sharers: members,
    household: (phone: Phone) => <Household {...{ phone, members, choose, release }} />,
  };

  if (joining) {
    const giveUp = () => {
      const isAsking = joining.view !== null && joining.view.asking !== null;
      if (!isAsking) drop(({ token }) => token === newcomer);
      onSettled();
    };
    const screen = { type: Newcomer, props: { giveUp } };
    return (
      <AtTable key={newcomer} line={joining} device={shared} screen={screen} onBack={giveUp} />
    );
  }
  if (!playing || !lead) {
    const line = picked || lead || lines[0];
    return <AtTable key={line.token} line={line} device={alone ? device : shared} />;
  }
  if (hand.owner) {
    const own = { ...shared, sharers: null, putAway: hand.close };
    return <AtTable key={`hand ${hand.owner.token}`} line={hand.owner} device={own} />;
  }
  const lift = (member: Member) => {
    choose(null);
    if (alone) onOwnerAlone();
    else hand.open(member);
  };
  const view = forEveryone(
    lead.view,
    members.map((member) => member.view),
  );
  const props = { members, asked: picked, lift, dismiss: !alone && (() => choose(null)) };
  return (
    <AtTable
      key="table"
      line={{ ...lead, view }}
      device={shared}
      screen={{ type: BetweenTurns, props }}
    />
  );
}

/** Whether nobody is, or is about to be, at the table by it. */
function isSpent({ view, isAwaited }: Line) {
  if (!view || isAwaited || view.asking !== null) return false;
  // Someone who leaves a game may take their cards back until it ends.
  return !view.you || (view.you.standing === "left" && !inGame(view));
}

function useOpenHand(members: Member[]) {
  const { kept: token, keep, letGo: close } = useKept(members);
  const open = (then: Member) =>
    keep(then.token, (now) => {
      const ids = now.map(({ view }) => view.you.id);
      const isSamePhone = now.length >= members.length;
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
  return { owner: members.find((each) => each.token === token), open, close };
}
