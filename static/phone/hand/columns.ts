// Where a hand's cards lie: a column for each rank, as large as the box allows, and every card with
// a fingertip of its own showing. It depends on the hand and the box alone, so it changes only when
// cards come or go.

import { RANKS } from "../../common/generated/facts";
import type { Box } from "../../common/ui/hooks";

/** With no cards, it keeps its rank's place open. */
type Stack = { rank: string; count: number };
export type Place = { left: number; top: number; width: number; height: number; lean: number };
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
/** Only cards this narrow have an index so large that it is all that need show. */
const WIDEST_TUCKED = 62;
/** The share of a card's width that its index takes of its height. */
const INDEX = 0.55;
/** The most of a card's height that shows under the next. */
const LOOSEST = 0.56;
/** Whole cards are given this much air, above and below together. */
const AIR = 14;
/** Cards that are this nearly as large are better, if they take a row less. */
const NEARLY = 0.82;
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
export function evenStacks(count: number) {
  const stacks = Math.min(count, RANKS.length + 1);
  return Array.from({ length: stacks }, (_, index) => ({
    rank: `#${index}`,
    count: Math.ceil((count - index) / stacks),
  }));
}

/** Where it costs nothing, a missing rank keeps its place, so that the others are always found in theirs. */
export function layOut(stacks: Stack[], box: Box): Layout {
  const closed = inColumns(stacks, box);
  if (!closed) return doubledUp(stacks, box);
  const everyRank = RANKS.map(
    (rank) => stacks.find((each) => each.rank === rank) || { rank, count: 0 },
  );
  const jokers = stacks.filter(({ rank }) => !RANKS.includes(rank));
  const isWorthIt = stacks.length - jokers.length > RANKS.length / 2;
  const open = isWorthIt && inColumns([...everyRank, ...jokers], box);
  return open && open.fit === closed.fit && open.width === closed.width ? open : closed;
}

/** One lane a rank, if that fits. */
function inColumns(stacks: Stack[], box: Box): Layout | null {
  for (const fit of [FIT.whole, FIT.tucked]) {
    const room = { ...box, height: box.height - (fit === FIT.whole ? AIR : 0) };
    const [widest, ...narrower] = waysToFit(stacks, room, fit);
    if (!widest) continue;
    const flatter = narrower.find(
      ({ rows, width }) => rows.length < widest.rows.length && width >= widest.width * NEARLY,
    );
    const { rows, width } = flatter || widest;
    return placed(rows, width, room, fit);
  }
  return null;
}

/** Widest first. */
function waysToFit(stacks: Stack[], box: Box, fit: number): { rows: Row[]; width: number }[] {
  const ways = [];
  const widest = Math.min(fit === FIT.whole ? WIDEST : WIDEST_TUCKED, box.width);
  for (let width = widest; width >= FINGERTIP; width--) {
    const rows = evenRows(stacks, Math.floor(box.width / width));
    const last = fit === FIT.whole ? paperOf(width).height : FINGERTIP;
    if (heightOf(rows, width, last) <= box.height) ways.push({ rows, width });
  }
  return ways;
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

/** Height to spare goes first to the last card of each column, and then to those under it. */
function placed(rows: Row[], width: number, box: Box, fit: number): Layout {
  const whole = paperOf(width).height;
  const spare = (last: number) => Math.max(0, box.height - heightOf(rows, width, last));
  const last = Math.min(whole, FINGERTIP + Math.floor(spare(FINGERTIP) / rows.length));
  const steps = Math.max(1, sum(rows.map(({ depth }) => depth - 1)));
  const loosened = Math.min(leastStep(width) + spare(last) / steps, whole * LOOSEST);
  const step = Math.max(leastStep(width), Math.floor(loosened));
  const widestRow = Math.max(...rows.map(lanesOf));

  const columns: Layout["columns"] = [];
  let top = 0;
  for (const row of rows) {
    const bottom = top + (row.depth - 1) * step + last;
    const lanes = widestRow > 4 ? widestRow : lanesOf(row);
    let left = Math.floor((box.width - lanes * width) / 2);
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
