// The four suits, and where their pips lie on each number card.

import { both, moved } from "./drawing";

/** One outline each, so that any number of pips can be one path. About 25 high, about its centre. */
const STEM = "Q1 9 5 12L0 12";
export const SUITS: Record<string, string> = {
  S: both(`M0 -13C4 -7 12 -3 12 3C12 9 4 10 1 5${STEM}`),
  H: both("M0 -6C3 -14 13 -12 13 -4C13 3 5 7 0 12"),
  D: both("M0 -13Q4 -6 10.5 0Q4 6 0 13"),
  C: both(`M0 -13C6 -13 8 -6 4.5 -3.5C9 -5 13 -2 13 2.5C13 9 4 10.5 1 5${STEM}`),
};

/** Of each rank: how many pips are down each side, and the heights of those in the middle, from -1 to 1. */
const PIPS: Record<string, [number, number[]]> = {
  2: [0, [-0.8, 0.8]],
  3: [0, [-1, 0, 1]],
  4: [2, []],
  5: [2, [0]],
  6: [3, []],
  7: [3, [-0.5]],
  8: [3, [-0.5, 0.5]],
  9: [4, [0]],
  T: [4, [-0.67, 0.67]],
};

/**
 * Every pip of a number card, as one path.
 * @param place From -1 to 1 each way,
 * to a pip's x, y and scale.
 */
export function pips(
  [rank, suit]: string,
  place: (across: number, down: number) => [number, number, number],
) {
  const [side, middle] = PIPS[rank];
  const rows = Array.from({ length: side }, (_, row) => (2 * row) / (side - 1) - 1);
  const sides = [...rows.map((down) => place(-1, down)), ...rows.map((down) => place(1, down))];
  return [...sides, ...middle.map((down) => place(0, down))]
    .map((at) => moved(SUITS[suit], ...at))
    .join("");
}
