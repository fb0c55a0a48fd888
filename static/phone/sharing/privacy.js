// What a shared phone may show: whose hand is open, and the view for when nobody's is.

import { lastOwnTurn } from "../hand/choice.js";

/** @import { View } from "../../common/link/view" */
/** @import { Joined } from "../phone" */

/** @typedef {Joined["view"]} OwnView */

/** Of all that people may do, these alone colour the screen between turns and make it buzz. */
const NOTICED = ["play", "challenge"];
const PERSONAL = [...NOTICED, "pass", "play_next", "pass_next", "guess", "allow"];

/**
 * Whether a hand that was opened at one view is still its owner's to look at in a later one.
 * @param {OwnView} then
 * @param {OwnView} now
 * @param {number[]} ids Of everyone on this phone.
 */
export function staysOpen(then, now, ids) {
  if (now.game !== then.game || now.phase === "over") return false;
  const hasMoved = (lastOwnTurn(now) || 0) > (lastOwnTurn(then) || 0);
  const hasPlayedAhead = now.you.ahead !== null && then.you.ahead === null;
  const due = dueId(now);
  const isWanted =
    now.turn !== then.turn && due !== null && due !== now.you.id && ids.includes(due);
  return !hasMoved && !hasPlayedAhead && !isWanted;
}

/** @param {View} view The id of the person for whose play the table is waiting. */
export function dueId({ phase, to_play, seats, paused }) {
  if (phase !== "play" || to_play === null || paused) return null;
  const { id, bot, ready } = seats[to_play];
  return bot || ready ? null : id;
}

/**
 * One person's view, listing only what the whole room may see. It keeps a host's controls.
 * @param {OwnView} view
 * @param {OwnView[]} everyones
 * @returns {OwnView}
 */
export function forEveryone(view, everyones) {
  const { id, name, character, host, host_from, held, wants_seat, next_deal } = view.you;
  const { voted, speaker, approves, watchers } = view.you;
  const can = [
    ...view.you.can.filter((command) => !PERSONAL.includes(command)),
    ...NOTICED.filter((command) => everyones.some(({ you }) => you.can.includes(command))),
  ];
  return {
    ...view,
    you: {
      ...{ id, name, character, host, host_from, held, wants_seat, next_deal },
      ...{ voted, speaker, approves, watchers, can },
      standing: "playing",
      seat: null,
      dealt: null,
      hand: [],
      picked_up: [],
      gave: [],
      got: [],
      stakes: null,
      smuggled: 0,
      coming: [],
      allowed: false,
      ahead: null,
      guess: null,
      spotted: null,
    },
  };
}
