// A phone that several people play on. In a game it shows the table, until one of them lifts their
// curtain. Which hand is open is never stored, so a reload shows none.

import { randomToken } from "../../common/link/token.js";
import { useKept } from "../../common/store/kept.js";
import { html, useLayoutEffect, useState } from "../../common/ui/preact.js";
import { AtTable } from "../at-table.js";
import { inGame } from "../standing.js";
import { BetweenTurns } from "./between-turns.js";
import { Household, Newcomer } from "./household.js";
import { forEveryone, staysOpen } from "./privacy.js";

/** @import { Shown } from "../../common/store/store.js" */
/** @import { Line } from "../device/lines.js" */
/** @import { Device, Phone } from "../phone" */
/** @import { OwnView } from "./privacy.js" */

/** @typedef {Line & Shown & {view: OwnView}} Member */

/**
 * @param {Line} line
 * @returns {line is Member}
 */
const isMember = (line) => line.view !== null && line.view.you !== null;

/**
 * @param {object} props
 * @param {Line[]} props.lines
 * @param {(tokens: string[]) => void} props.setTokens
 * @param {Device} props.device
 * @param {string | null} props.newcomer The token of someone who is being added.
 * @param {() => void} props.onSettled They have joined, or thought better of it.
 */
export function SharedPhone({ lines, setTokens, device, newcomer, onSettled }) {
  const members = lines.filter(isMember);
  const tokens = lines.map(({ token }) => token);
  const [chosen, choose] = useState(/** @type {string | null} */ (null));
  const hand = useOpenHand(members);
  // Each line hears of a deal at its own moment, and the first to do so brings the curtain down.
  const playing = lines.some(({ view }) => view !== null && inGame(view));
  const inStep = members.filter(({ view }) => inGame(view) === playing);
  const lead = inStep.find(({ view }) => view.you.host) || inStep[0];
  const picked = members.find(({ token }) => token === chosen);
  const joining = lines.find((line) => line.token === newcomer && !isMember(line));

  useLayoutEffect(() => choose(null), [playing]);
  useLayoutEffect(() => {
    if (newcomer && !joining) onSettled();
    // In a game the curtain stays even for one person, as someone else may be holding the phone.
    const kept = playing ? tokens : tokensInUse(lines, newcomer);
    if (kept.length < tokens.length) setTokens(kept);
  });

  /** @param {Member} member Their seat is then away, and so can be asked for. */
  const release = (member) =>
    setTokens(tokens.map((token) => (token === member.token ? randomToken() : token)));
  /** @type {Device} */
  const shared = {
    ...device,
    prefers: { ...device.prefers, hidden: false },
    household: (/** @type {Phone} */ phone) =>
      html`<${Household} ...${{ phone, members, choose, release }} />`,
  };

  if (joining) {
    const giveUp = () => {
      const isAsking = joining.view !== null && joining.view.asking !== null;
      if (!isAsking) setTokens(tokens.filter((token) => token !== newcomer));
      onSettled();
    };
    const screen = { type: Newcomer, props: { giveUp } };
    return html`<${AtTable} key=${newcomer} line=${joining} device=${shared} screen=${screen} />`;
  }
  if (!playing || !lead) {
    const line = picked || lead || lines[0];
    return html`<${AtTable} key=${line.token} line=${line} device=${shared} />`;
  }
  if (hand.owner) {
    const own = { ...shared, putAway: hand.close };
    return html`<${AtTable} key="hand ${hand.owner.token}" line=${hand.owner} device=${own} />`;
  }
  /** @param {Member} member */
  const lift = (member) => {
    choose(null);
    hand.open(member);
  };
  const view = forEveryone(
    lead.view,
    members.map((member) => member.view),
  );
  const props = { members, asked: picked, lift, dismiss: () => choose(null) };
  return html`<${AtTable}
    key="table"
    line=${{ ...lead, view, before: null }}
    device=${shared}
    screen=${{ type: BetweenTurns, props }}
  />`;
}

/**
 * @param {Line[]} lines
 * @param {string | null} newcomer
 */
function tokensInUse(lines, newcomer) {
  const inUse = lines.filter(
    ({ token, view }) => token === newcomer || !view || view.you || view.asking !== null,
  );
  return (inUse.length ? inUse : lines.slice(0, 1)).map(({ token }) => token);
}

/** @param {Member[]} members */
function useOpenHand(members) {
  const { kept: token, keep, letGo: close } = useKept(members);
  /** @param {Member} then */
  const open = (then) =>
    keep(then.token, (now) => {
      const ids = now.map(({ view }) => view.you.id);
      return now.some((each) => each.token === then.token && staysOpen(then.view, each.view, ids));
    });
  useLayoutEffect(() => {
    // An app switcher takes its picture after the blur, and before the page is told it is hidden.
    const leavings = ["blur", "pagehide", "visibilitychange"];
    leavings.forEach((type) => window.addEventListener(type, close));
    return () => leavings.forEach((type) => window.removeEventListener(type, close));
  }, []);
  return { owner: members.find((each) => each.token === token), open, close };
}
