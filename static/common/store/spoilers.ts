// The table sends an outcome at once, and the room is told it later. Until then it is taken back
// out of the view here, and nowhere else.

import { inOrder, without } from "../cards/hand";
import type { Forfeit, Reveal, Seat, View } from "../generated/types";
import { callOf } from "./call";
import { lidTimes, withPieLanded } from "./forfeit";

interface Spoiler {
  /** How far into its phase the room learns it. */
  toldAt: number;
  /** Gives the view as it was before. */
  hide: (view: View) => View;
}

/** What a view holds that the room is not told at once, in the order of telling. */
function spoilersOf(view: View): Spoiler[] {
  const { reveal, forfeit } = view;
  const call = callOf(view);
  const spoilers: Spoiler[] = [];
  if (call && reveal) {
    spoilers.push({ toldAt: call.times.verdictAt, hide: (told) => beforeVerdict(told, reveal) });
  }
  if (call && reveal?.paid) {
    spoilers.push({ toldAt: call.paidAt, hide: (told) => beforePayback(told, reveal) });
  }
  if (forfeit && forfeit.dish !== null) {
    const { dish } = forfeit;
    const { upAt, splatAt } = lidTimes(view);
    spoilers.push({ toldAt: upAt, hide: (told) => underTheLid(told, forfeit, dish) });
    spoilers.push({
      toldAt: splatAt,
      hide: (told) => beforeTheSplat(told, forfeit, view.seats[forfeit.seat]),
    });
  }
  return spoilers;
}

/**
 * @param view As it was sent.
 * @param goneMs How long its phase has run.
 */
export function unspoiled(view: View, goneMs: number): { view: View; changesIn: number } {
  const untold = spoilersOf(view).filter(({ toldAt }) => goneMs < toldAt);
  return {
    view: untold.reduceRight((told, { hide }) => hide(told), withPieLanded(view)),
    changesIn: untold.length ? untold[0].toldAt - goneMs : Infinity,
  };
}

function beforeVerdict(view: View, { taker, taken, swept }: Reveal): View {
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

/** The caller still holds what the liar will be handed. */
function beforePayback(view: View, { challenger, taker, paid }: Reveal): View {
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

/** The dish still counts as covered. */
function underTheLid(view: View, forfeit: Forfeit, dish: number): View {
  const dishes = [...view.seats[forfeit.seat].dishes, dish].sort((one, other) => one - other);
  return {
    ...view,
    forfeit: { ...forfeit, pie: null },
    seats: withSeat(view.seats, forfeit.seat, { dishes }),
  };
}

/** Nobody is out yet, and so nobody has gained by it. */
const beforeTheSplat = (view: View, forfeit: Forfeit, { pies }: Seat): View => ({
  ...view,
  forfeit,
  seats: withSeat(view.seats, forfeit.seat, { pies, place: null }),
  remark: null,
  match: view.match && { ...view.match, leaders: [] },
});

const withSeat = (seats: Seat[], index: number, changes: Partial<Seat>): Seat[] =>
  seats.map((seat, each) => (each === index ? { ...seat, ...changes } : seat));

const withCards = (seats: Seat[], index: number, more: number): Seat[] =>
  withSeat(seats, index, { cards: seats[index].cards + more });
