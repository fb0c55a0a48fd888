// Where a hand's cards lie: a column for each rank, and every card with a fingertip of its own
// showing. The columns follow from the game and the screen, and not from the hand, so a rank is
// always found in the same place. Only a hand too large for them is packed another way.

import { RANKS } from "../../common/generated/facts";
import type { Rules } from "../../common/generated/types";
import type { Box } from "../../common/ui/hooks";

/** With no cards, it keeps its rank's place open. */
type Stack = { rank: string; count: number };
export type Place = { left: number; top: number; width: number; height: number; lean: number };
/** The columns of a game on one screen. */
type Grid = { ranks: string[]; across: number; width: number };
type Row = { stacks: Stack[]; depth: number };

export interface Layout {
  /** One of `FIT`. */
  fit: number;
  /** How many there are in all: one for each rank, unless some are doubled. */
  lanes: number;
  /** Of a column. */
  width: number;
  /** Of the whole. */
  height: number;
  /**
   * `places` are the cards' touch
   * targets, which meet. `foot` is the last card of the first lane, or an empty rank's place.
   * The lanes of one rank `lean` together by so many pixels, so that they read as one.
   */
  columns: { rank: string; places: Place[]; foot: Place }[];
}

export const FINGERTIP = 44;
/** From the best to the worst. A rank that is `doubled` lies in lanes side by side. */
export const FIT = { whole: 0, tucked: 1, doubled: 2, scrolls: 3 };

const WIDEST = 176;
/** Where room is short, columns are no wider than this. */
const WIDEST_TUCKED = 62;
/** The share of a card's width that its index takes of its height. */
const INDEX = 0.55;
/** Whole cards are given this much air, above and below together. */
const AIR = 14;
const SUITS = 4;
const USUAL_DEPTH = 3;
export const JOKER_RANK = "X";
const LEAN = 6;

/** Of a column. The card inside it leaves a gap to its neighbours. */
export function paperOf(width: number) {
  const paper = width - Math.round(width / 16);
  return { width: paper, height: Math.round(paper * 1.4) };
}

/** The gap between rows, in which a column's tag hangs. */
const gapOf = (width: number) => (width > WIDEST_TUCKED ? Math.round(width / 5) : 6);

/** @param hand Sorted. A joker's rank is "X". */
export function stacksOf(hand: string[]) {
  const ranks = Array.from(new Set(hand.map(([rank]) => rank)));
  return ranks.map((rank) => ({ rank, count: hand.filter((card) => card[0] === rank).length }));
}

/** For a hand that is face down, whose shape must say nothing of its ranks. */
export function evenStacks(count: number, { ranks }: Grid) {
  const stacks = Math.min(count, ranks.length);
  return Array.from({ length: stacks }, (_, index) => ({
    rank: ranks[index],
    count: Math.ceil((count - index) / stacks),
  }));
}

/** The ranks that a game's cards can have, as a hand is sorted. */
export const ranksIn = ({ game, jokers }: Pick<Rules, "game" | "jokers">) => [
  ...RANKS.filter((rank) => game !== "showdown" || "AQK".includes(rank)),
  ...(jokers ? [JOKER_RANK] : []),
];

/** The widest columns that have room for one whole deck, or else the fewest rows. */
export function gridOf(ranks: string[], box: Box): Grid {
  const deck = ranks.map((rank) => ({ rank, count: SUITS }));
  const widths = Array.from({ length: WIDEST - FINGERTIP }, (_, less) => WIDEST - less);
  const rowsAt = (width: number) => evenRows(deck, Math.max(1, Math.floor(box.width / width)));
  const fits = (width: number) =>
    width <= box.width && heightOf(rowsAt(width), width, leastStep(width)) <= box.height;
  const flattest = rowsAt(FINGERTIP)[0].stacks.length;
  const width =
    widths.find(fits) ??
    Math.min(WIDEST_TUCKED, Math.max(FINGERTIP, Math.floor(box.width / flattest)));
  return { ranks, width, across: rowsAt(width)[0].stacks.length };
}

/** @param depth Rows are given room for this many cards if they fit, so that they stay put too. */
export function layOut(stacks: Stack[], box: Box, grid: Grid, depth = USUAL_DEPTH): Layout {
  const { width } = grid;
  const ranks = [...RANKS, JOKER_RANK].filter(
    (rank) => grid.ranks.includes(rank) || stacks.some((each) => each.rank === rank),
  );
  const every = ranks.map(
    (rank) => stacks.find((each) => each.rank === rank) ?? { rank, count: 0 },
  );
  const rows = evenRows(every, grid.across);
  for (let least = depth; least > 0; least--) {
    const padded = rows.map((row) => ({ ...row, depth: Math.max(row.depth, least) }));
    const room = { ...box, height: box.height - AIR };
    if (heightOf(padded, width, paperOf(width).height) <= room.height) {
      return placed(padded, width, room, FIT.whole);
    }
  }
  const isTuckable = heightOf(rows, width, leastStep(width)) <= box.height;
  return isTuckable ? placed(rows, width, box, FIT.tucked) : doubledUp(stacks, box);
}

/** As few ranks are doubled as will make it fit. */
function doubledUp(stacks: Stack[], box: Box): Layout {
  const lanes = Math.max(1, Math.floor(box.width / FINGERTIP));
  const width = Math.min(WIDEST_TUCKED, Math.max(FINGERTIP, Math.floor(box.width / lanes)));
  for (let uncut = Math.max(...stacks.map(({ count }) => count)); ; uncut--) {
    const rows = shortestRows(stacks, lanes, uncut);
    if (heightOf(rows, width, FINGERTIP) <= box.height)
      return placed(rows, width, box, FIT.doubled);
    if (uncut <= 1) return placed(rows, width, box, FIT.scrolls);
  }
}

function evenRows(stacks: Stack[], most: number): Row[] {
  const count = Math.ceil(stacks.length / most);
  const across = Math.ceil(stacks.length / count);
  return Array.from({ length: count }, (_, row) => {
    const own = stacks.slice(row * across, (row + 1) * across);
    return { stacks: own, depth: Math.max(1, ...own.map((stack) => stack.count)) };
  });
}

/** The ranks stay in order, each in one row. None is doubled that has only `uncut` cards. */
function shortestRows(stacks: Stack[], lanes: number, uncut: number): Row[] {
  /** The best for the first so many stacks. */
  const best: Row[][] = [[]];
  const cost = (rows: Row[]) => heightOf(rows, FINGERTIP, FINGERTIP);
  for (let end = 1; end <= stacks.length; end++) {
    for (let start = end - 1; start >= Math.max(0, end - lanes); start--) {
      const own = stacks.slice(start, end);
      const row = {
        stacks: own,
        depth: Math.min(uncut, Math.max(...own.map(({ count }) => count))),
      };
      while (lanesOf(row) > lanes) row.depth++;
      const rows = [...best[start], row];
      if (!best[end] || cost(rows) < cost(best[end])) best[end] = rows;
    }
  }
  return best[stacks.length];
}

const lanesOf = ({ stacks, depth }: Row) => sum(stacks.map(({ count }) => lanesFor(count, depth)));

const lanesFor = (count: number, depth: number): number => Math.max(1, Math.ceil(count / depth));

const leastStep = (width: number) => Math.max(FINGERTIP, Math.ceil(paperOf(width).width * INDEX));

const heightOf = (rows: Row[], width: number, last: number, step = leastStep(width)): number =>
  sum(rows.map(({ depth }) => (depth - 1) * step + last + gapOf(width))) - gapOf(width);

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

/** Height to spare goes to the last card of each column. */
function placed(rows: Row[], width: number, box: Box, fit: number): Layout {
  const whole = paperOf(width).height;
  const spare = (last: number) => Math.max(0, box.height - heightOf(rows, width, last));
  const last = Math.min(whole, FINGERTIP + Math.floor(spare(FINGERTIP) / rows.length));
  const step = leastStep(width);
  const widestRow = Math.max(...rows.map(lanesOf));

  const columns: Layout["columns"] = [];
  let top = 0;
  for (const row of rows) {
    const bottom = top + (row.depth - 1) * step + last;
    let left = Math.floor((box.width - widestRow * width) / 2);
    for (const { rank, count } of row.stacks) {
      const deep = Math.max(1, Math.ceil(count / lanesFor(count, row.depth)));
      const place = (index: number) => {
        const y = top + (index % deep) * step;
        const isCovered = index < count - 1 && index % deep < deep - 1;
        const height = isCovered ? step : Math.min(whole, bottom - y);
        const lane = Math.floor(index / deep);
        const lean = ((lanesFor(count, row.depth) - 1) / 2 - lane) * LEAN;
        return { left: left + lane * width, top: y, width, height, lean };
      };
      columns.push({
        rank,
        places: Array.from({ length: count }, (_, index) => place(index)),
        foot: place(deep - 1),
      });
      left += lanesFor(count, row.depth) * width;
    }
    top = bottom + gapOf(width);
  }
  return { fit, lanes: sum(rows.map(lanesOf)), width, height: top - gapOf(width), columns };
}
