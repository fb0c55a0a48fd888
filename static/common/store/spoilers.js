// The table sends an outcome at once, and the room is told it later. Until then it is taken back
// out of the view here, and nowhere else.

import { inOrder, without } from "../cards/hand.js";
import { callOf } from "./call.js";
import { lidTimes, withPieLanded } from "./forfeit.js";

/** @import { Forfeit, Reveal, Seat, View } from "../link/view" */

/**
 * @typedef {object} Spoiler
 * @property {number} toldAt How far into its phase the room learns it.
 * @property {(view: View) => View} hide Gives the view as it was before.
 */

/**
 * What a view holds that the room is not told at once, in the order of telling.
 * @param {View} view
 * @returns {Spoiler[]}
 */
function spoilersOf(view) {
  const { reveal, forfeit } = view;
  const call = callOf(view);
  /** @type {Spoiler[]} */
  const spoilers = [];
  if (call && reveal) {
    spoilers.push({ toldAt: call.times.verdictAt, hide: (told) => beforeVerdict(told, reveal) });
  }
  if (call && reveal && reveal.paid) {
    spoilers.push({ toldAt: call.paidAt, hide: (told) => beforePayback(told, reveal) });
  }
  if (forfeit && forfeit.dish !== null) {
    const { dish } = forfeit;
    const { upAt, splatAt } = lidTimes(view);
    spoilers.push({ toldAt: upAt, hide: (told) => underTheLid(told, forfeit, dish) });
    spoilers.push({ toldAt: splatAt, hide: (told) => beforeTheSplat(told, forfeit) });
  }
  return spoilers;
}

/**
 * @param {View} view As it was sent.
 * @param {number} goneMs How long its phase has run.
 * @returns {{view: View, changesIn: number}}
 */
export function unspoiled(view, goneMs) {
  const untold = spoilersOf(view).filter(({ toldAt }) => goneMs < toldAt);
  return {
    view: untold.reduceRight((told, { hide }) => hide(told), withPieLanded(view)),
    changesIn: untold.length ? untold[0].toldAt - goneMs : Infinity,
  };
}

/** @type {(view: View, reveal: Reveal) => View} */
function beforeVerdict(view, { taker, taken, swept }) {
  const { you, match } = view;
  return {
    ...view,
    reveal: null,
    seats: withCards(view.seats, taker, -taken),
    pile: taken + swept,
    retired: view.retired - swept,
    next: null,
    remark: null,
    match: match && { ...match, leaders: [] },
    you: you && {
      ...you,
      hand: you.seat === taker ? without(you.hand, you.picked_up) : you.hand,
      // The marks go for everyone, or losing them would itself be a tell.
      picked_up: [],
      coming: [],
      spotted: null,
    },
  };
}

/** @type {(view: View, reveal: Reveal) => View} The caller still holds what the liar will be handed. */
function beforePayback(view, { challenger, taker, paid }) {
  const { you } = view;
  return {
    ...view,
    seats: withCards(withCards(view.seats, taker, -paid), challenger, paid),
    you: you && {
      ...you,
      hand: inOrder([...without(you.hand, you.got), ...you.gave]),
      picked_up: without(you.picked_up, you.got),
      gave: [],
      got: [],
    },
  };
}

/** @type {(view: View, forfeit: Forfeit, dish: number) => View} The dish still counts as covered. */
function underTheLid(view, forfeit, dish) {
  const dishes = [...view.seats[forfeit.seat].dishes, dish].sort((one, other) => one - other);
  return {
    ...view,
    forfeit: { ...forfeit, pie: null },
    seats: withSeat(view.seats, forfeit.seat, { dishes }),
  };
}

/** @type {(view: View, forfeit: Forfeit) => View} Nobody is out yet, and so nobody has gained by it. */
const beforeTheSplat = (view, { seat }) => ({
  ...view,
  seats: withSeat(view.seats, seat, { place: null }),
  remark: null,
  match: view.match && { ...view.match, leaders: [] },
});

/** @type {(seats: Seat[], index: number, changes: Partial<Seat>) => Seat[]} */
const withSeat = (seats, index, changes) =>
  seats.map((seat, each) => (each === index ? { ...seat, ...changes } : seat));

/** @type {(seats: Seat[], index: number, more: number) => Seat[]} */
const withCards = (seats, index, more) =>
  withSeat(seats, index, { cards: seats[index].cards + more });
