// A phone that several people play on. In a game it shows the table, until one of them lifts their
// curtain. Which hand is open is never stored, so a reload shows none.

import { useKept } from "../../common/store/kept.js";
import { html, useLayoutEffect, useState } from "../../common/ui/preact.js";
import { AtTable } from "../at-table.js";
import { inGame } from "../standing.js";
import { BetweenTurns } from "./between-turns.js";
import { Household, Newcomer } from "./household.js";
import { forEveryone, staysOpen, withoutCards } from "./privacy.js";

/** @import { Shown } from "../../common/store/store.js" */
/** @import { Line } from "../device/lines.js" */
/** @import { Device, Phone } from "../phone" */
/** @import { OwnView } from "./privacy.js" */

/** @typedef {Line & Shown & {view: OwnView}} Member */

/**
 * @typedef {object} Props
 * @property {Line[]} lines
 * @property {(tokens: string[]) => void} setTokens
 * @property {Device} device
 * @property {string | null} newcomer The token of someone who is being added.
 * @property {() => void} onSettled They have joined, or thought better of it.
 * @property {() => void} onOwnerAlone The last person left on this phone has it in their hands.
 */

/**
 * @param {Line} line
 * @returns {line is Member}
 */
const isMember = (line) => line.view !== null && line.view.you !== null;

/**
 * Only the hand that is open gets past here, so no screen can draw another by mistake.
 * @param {Props} props
 */
export function SharedPhone({ lines, ...props }) {
  const hand = useOpenHand(lines.filter(isMember));
  const veiled = lines.map((line) =>
    isMember(line) ? { ...line, view: withoutCards(line.view), before: null } : line,
  );
  return html`<${Screens} ...${props} lines=${veiled} hand=${hand} />`;
}

/** @param {Props & {hand: ReturnType<typeof useOpenHand>}} props */
function Screens({ lines, setTokens, device, newcomer, onSettled, onOwnerAlone, hand }) {
  const members = lines.filter(isMember);
  const [chosen, choose] = useState(/** @type {string | null} */ (null));
  // Each line hears of a deal at its own moment, and the first to do so brings the curtain down.
  const playing = lines.some(({ view }) => view !== null && inGame(view));
  const inStep = members.filter(({ view }) => inGame(view) === playing);
  const lead = inStep.find(({ view }) => view.you.host) || inStep[0];
  const alone = lines.length === 1;
  const picked = members.find(({ token }) => alone || token === chosen);
  const joining = lines.find((line) => line.token === newcomer && !isMember(line));

  /** @param {(line: Line) => boolean} goes The last line always stays. */
  const drop = (goes) => {
    const staying = lines.filter((line) => !goes(line));
    const kept = staying.length ? staying : lines.slice(0, 1);
    if (kept.length < lines.length) setTokens(kept.map(({ token }) => token));
  };
  useLayoutEffect(() => choose(null), [playing]);
  useLayoutEffect(() => {
    if (newcomer && !joining) onSettled();
    drop((line) => line.token !== newcomer && isSpent(line));
  });

  /** @param {Member} member Their seat is then away, and so can be asked for. */
  const release = (member) => drop(({ token }) => token === member.token);
  /** @type {Device} */
  const shared = {
    ...device,
    prefers: { ...device.prefers, hidden: false },
    sharers: members,
    household: (/** @type {Phone} */ phone) =>
      html`<${Household} ...${{ phone, members, choose, release }} />`,
  };

  if (joining) {
    const giveUp = () => {
      const isAsking = joining.view !== null && joining.view.asking !== null;
      if (!isAsking) drop(({ token }) => token === newcomer);
      onSettled();
    };
    const screen = { type: Newcomer, props: { giveUp } };
    return html`<${AtTable} key=${newcomer} line=${joining} device=${shared} screen=${screen} onBack=${giveUp} />`;
  }
  if (!playing || !lead) {
    const line = picked || lead || lines[0];
    return html`<${AtTable} key=${line.token} line=${line} device=${alone ? device : shared} />`;
  }
  if (hand.owner) {
    const own = { ...shared, sharers: null, putAway: hand.close };
    return html`<${AtTable} key="hand ${hand.owner.token}" line=${hand.owner} device=${own} />`;
  }
  /** @param {Member} member */
  const lift = (member) => {
    choose(null);
    if (alone) onOwnerAlone();
    else hand.open(member);
  };
  const view = forEveryone(
    lead.view,
    members.map((member) => member.view),
  );
  const props = { members, asked: picked, lift, dismiss: !alone && (() => choose(null)) };
  return html`<${AtTable}
    key="table"
    line=${{ ...lead, view }}
    device=${shared}
    screen=${{ type: BetweenTurns, props }}
  />`;
}

/** @param {Line} line Whether nobody is, or is about to be, at the table by it. */
function isSpent({ view, isAwaited }) {
  if (!view || isAwaited || view.asking !== null) return false;
  // Someone who leaves a game may take their cards back until it ends.
  return !view.you || (view.you.standing === "left" && !inGame(view));
}

/** @param {Member[]} members */
function useOpenHand(members) {
  const { kept: token, keep, letGo: close } = useKept(members);
  /** @param {Member} then */
  const open = (then) =>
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
