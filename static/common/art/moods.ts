// The expressions, which fit any animal. Eyes and brows are drawn about the bridge of the nose.

import type { Animal } from "./animals";
import {
  CREAM,
  CUSTARD,
  GOLD,
  INK,
  RED,
  WHITE,
  both,
  line,
  oval,
  patch,
  solid,
  type Shape,
} from "./drawing";

interface Lips {
  /** Heights of the upper lip's left corner, pull and right corner. */
  curve: number[];
  /** How far the jaw drops. */
  open: number;
  /** A share of the animal's own. */
  width?: number;
  clenched?: boolean;
}

export interface Mood {
  eyes: Shape[];
  brows: string;
  lips: Lips;
  /** Of the head, in degrees. */
  tilt: number;
  /** How far they droop, in degrees. */
  ears: number;
  hat?: Shape[];
  /** Drawn on the canvas, over everything. */
  props?: Shape[];
}

const SWEAT = "#a5e6ff";

const sparkle = (x: number, y: number, r: number): string =>
  `M${x} ${y - r}Q${x} ${y} ${x + r} ${y}Q${x} ${y} ${x} ${y + r}` +
  `Q${x} ${y} ${x - r} ${y}Q${x} ${y} ${x} ${y - r}Z`;

const pupils = (left: number, right: number, y: number, r: number): Shape[] => [
  patch(oval(left, y, r) + oval(right, y, r), INK),
  patch(oval(left + r / 3, y - r / 2.5, r / 3) + oval(right + r / 3, y - r / 2.5, r / 3), WHITE),
];

const blush = patch(both(oval(25, 16, 5.5, 3.2)), "#ff4d7d80");

const DELIGHTED: Mood = {
  eyes: [
    patch(both("M15 -10L18 -3.6L25 -3L20 2L21.4 9L15 5.4L8.6 9L10 2L5 -3L12 -3.6Z"), GOLD),
    blush,
  ],
  brows: both("M9 -18Q16 -23 23 -18"),
  lips: { curve: [-3, 2, -3], open: 19, width: 1.1 },
  tilt: -5,
  ears: -4,
  props: [patch(sparkle(-44, -6, 7) + sparkle(43, 39, 7) + sparkle(-40, 42, 5), GOLD)],
};

export type MoodName = keyof typeof MOODS;

export const MOODS = {
  calm: {
    eyes: [patch(both(oval(15, 0, 7.6, 8)), WHITE), ...pupils(-13.5, 14.5, 0.5, 4.8)],
    brows: "M-22 -16Q-16 -19 -10 -16M10 -17Q16 -21 22 -18",
    lips: { curve: [-1, 8, -3], open: 0 },
    tilt: 0,
    ears: 0,
  },
  sly: {
    eyes: [
      patch(both("M7 0L24 -4C24 9 8 10 7 0Z"), WHITE),
      patch("M-16 -3L-7 -1C-7 7 -17 6 -16 -3ZM15 -3L24 -5C25 5 14 6 15 -3Z", INK),
    ],
    brows: "M-23 -17L-8 -13M9 -16Q15 -25 24 -20",
    lips: { curve: [1, 4, -5], open: 11, clenched: true },
    tilt: -6,
    ears: -5,
  },
  glaring: {
    eyes: [
      patch(both("M7 2L24 -6C26 9 8 11 7 2Z"), WHITE),
      patch("M-16 -3L-7 1C-7 8 -17 7 -16 -3ZM15 -2L24 -6C26 6 14 7 15 -2Z", INK),
    ],
    brows: both("M7 -12L24 -21"),
    lips: { curve: [3, -5, 3], open: 15 },
    tilt: 7,
    ears: -9,
  },
  caught: {
    eyes: [
      solid(oval(-15, -1, 9.5, 10.5) + oval(15, -2, 11, 12.5), WHITE),
      patch(oval(-14, -1, 2.2) + oval(14, -2, 2.2), INK),
    ],
    brows: both("M8 -22Q15 -18 24 -18"),
    lips: { curve: [7, -9, 6], open: 4, width: 0.95 },
    tilt: 4,
    ears: 17,
    props: [
      solid("M39 -27C44 -18 47 -15 46 -11C44 -5 35 -6 35 -12C35 -16 38 -20 39 -27Z", SWEAT),
      solid("M-39 -14C-38 -8 -35 -5 -37 -2C-40 2 -46 -1 -44 -6C-43 -8 -41 -10 -39 -14Z", SWEAT),
      line("M-13 -39L-16 -45M0 -41L0 -48M13 -39L16 -45", 3, GOLD),
    ],
  },
  cleared: {
    eyes: [line(both("M8 3Q15 -8 22 3"), 3.6, WHITE), blush],
    brows: both("M9 -19Q16 -21 22 -16"),
    lips: { curve: [-2, 9, -2], open: 0, width: 0.85 },
    tilt: 7,
    ears: 7,
    props: [
      line(oval(3, -41, 20, 5.5), 6.5),
      line(oval(3, -41, 20, 5.5), 3.6, "#ffe680"),
      patch(sparkle(-42, -14, 7) + sparkle(43, 38, 6), CREAM),
    ],
  },
  delighted: DELIGHTED,
  /** The crown is only ever a winner's. */
  winning: {
    ...DELIGHTED,
    hat: [
      solid(both("M0 -47L8 -35L19 -42L15 -22Q8 -25 0 -25"), GOLD),
      patch(oval(0, -31, 2.8), RED),
    ],
  },
  wincing: {
    eyes: [line(both("M23 -6L9 1L23 6"), 3.6, WHITE)],
    brows: both("M8 -20Q15 -15 24 -14"),
    lips: { curve: [4, -3, 4], open: 11, clenched: true },
    tilt: -9,
    ears: 24,
    props: [solid("M39 -27C44 -18 47 -15 46 -11C44 -5 35 -6 35 -12C35 -16 38 -20 39 -27Z", SWEAT)],
  },
  pied: {
    eyes: [],
    brows: "",
    lips: { curve: [5, -5, 5], open: 0, width: 0.7 },
    tilt: -7,
    ears: 22,
    hat: [
      solid(
        "M-33 -14C-42 -24 -28 -33 -20 -28C-14 -38 4 -36 9 -30C20 -37 36 -28 32 -16C43 -13 42 1 34 4C36 14 33 27 28 27C22 27 26 15 20 15C16 15 18 22 13 22C8 22 10 16 3 17C-5 19 -9 15 -13 16C-18 17 -14 34 -21 34C-28 34 -23 14 -29 11C-42 10 -43 -8 -33 -14Z",
        CUSTARD,
      ),
      patch(
        "M-29 -12C-33 -22 -22 -25 -17 -21C-11 -31 3 -28 7 -23C17 -29 28 -22 25 -13C10 -19 -12 -18 -29 -12Z",
        CREAM,
      ),
      line("M-21 21L-21 27M28 15L28 21", 2, CREAM),
      solid(both(oval(13, -3, 7.4, 8)), WHITE),
      patch(oval(-11, -1, 3.2) + oval(11, -1, 3.2), INK),
      solid(both("M5.6 -5C7 -13 20 -13 20.4 -2Z"), CUSTARD),
      solid("M2 -34L10 -46Q26 -45 38 -32L35 -18Z", "#e0a070"),
      line("M14 -41L11 -34M23 -38L19 -30M31 -33L28 -26", 1.4),
      line("M-1 -35Q20 -32 37 -16", 6.4),
      line("M-1 -35Q20 -32 37 -16", 3, "#f3c48f"),
      solid(oval(0, 9, 5), RED),
      patch(oval(-1.6, 7.4, 1.4), WHITE),
    ],
  },
  asleep: {
    eyes: [line(both("M8 0Q15 8 22 0"), 3, "#cfc9f2")],
    brows: both("M10 -16Q16 -15 22 -14"),
    lips: { curve: [3, -3, 3], open: 6, width: 0.35 },
    tilt: 8,
    ears: 11,
    props: [6, 2.8].map((width, top) =>
      line(
        "M-46 -46L-34 -46L-46 -33L-34 -33M-27 -37L-20 -37L-27 -29L-20 -29",
        width,
        top ? CREAM : INK,
      ),
    ),
  },
} satisfies Record<string, Mood>;

/** An animal's mouth in a mood, about the middle of its upper lip. */
export function mouth(
  { mouthWidth, teeth }: Animal,
  { curve, open, width = 1, clenched }: Lips,
): Shape[] {
  const [left, pull, right] = curve;
  const w = mouthWidth * width;
  const drop = teeth === "fangs" ? open + 7 + Math.max(0, pull) : open;
  /** A point on the upper lip, or below it. */
  const at = (x: number, below = 0): string => {
    const t = (x / w + 1) / 2;
    return `${x} ${left * (1 - t) ** 2 + 2 * pull * t * (1 - t) + right * t ** 2 + below}`;
  };
  const lip = `M${at(-w)}Q0 ${pull} ${at(w)}`;
  const jaw = `${lip}C${w * 0.8} ${right + drop} ${-w * 0.8} ${left + drop} ${at(-w)}Z`;
  const shapes = [drop ? solid(jaw, clenched && !teeth ? WHITE : "#5c1533") : line(lip, 2.4)];
  if (open > 12) shapes.push(patch(oval(0, left + drop * 0.75 - 3.6, w * 0.42, 2.8), "#ff7b94"));
  if (clenched && !teeth) {
    const gaps = [-w / 3, w / 12, w / 2].map((x) => `M${at(x)}L${at(x, 4.5)}`);
    shapes.push(line(gaps.join(""), 1.2));
  }
  const enamel = (d: string) => ({ ...solid(d, WHITE), "stroke-width": 1.2 });
  if (teeth === "buck") {
    shapes.push(...[-3.6, 3.6].map((x) => enamel(`M${at(0)}L${at(x)}L${at(x, 6)}L${at(0, 6)}Z`)));
  }
  if (teeth === "fangs") {
    const half = w / 6;
    const fang = (x: number) => `M${at(x - half)}L${at(x, 5.5)}L${at(x + half)}Z`;
    shapes.push(enamel([-4, -2, 0, 2, 4].map((step) => fang(step * half)).join("")));
  }
  return shapes;
}
