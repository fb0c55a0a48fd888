// What makes each character its own animal, on a canvas from -50 to 50. Moods are in moods.ts.

import {
  CREAM,
  GOLD,
  INK,
  PINK,
  RED,
  WHITE,
  both,
  line,
  oval,
  patch,
  solid,
  type Shape,
} from "./drawing";

export interface Animal {
  colour: string;
  shade: string;
  /** The right half, from crown to chin. */
  head: string;
  /** The right one, which swings about `earRoot` with the mood. */
  ear?: Shape[];
  earRoot?: string;
  behind?: Shape[];
  /** Under the mask. */
  markings?: Shape[];
  /** Over the mask and under the mouth. */
  muzzle?: Shape[];
  /** Over the mask and the mouth. */
  front?: Shape[];
  eyesY: number;
  eyesSize?: number;
  mouthY: number;
  /** Half of it. */
  mouthWidth: number;
  teeth?: "buck" | "fangs";
}

const BEAK = "#ffa62b";

const nose = (y: number, size: number, fill = INK): Shape[] => [
  solid(both(`M0 ${y}C${size * 1.6} ${y} ${size} ${y + size} 0 ${y + size * 1.2}`), fill),
  patch(oval(-size / 4, y + 1.3, size / 2.6, 0.9), "#fff9"),
];

const whiskers = (y: number): Shape =>
  line(both(`M24 ${y}Q35 ${y - 4} 46 ${y - 2}M24 ${y + 4}Q34 ${y + 3} 43 ${y + 8}`), 1.4, CREAM);

export const ANIMALS: Record<string, Animal> = {
  fox: {
    colour: "#ff9442",
    shade: "#e56d24",
    head: "M0 -23C16 -23 30 -17 35 -1Q39 10 48 14L40 19L44 25C28 30 17 46 0 46",
    ear: [
      solid("M7 -18Q16 -39 35 -47Q43 -26 32 -2Z", "#ff9442"),
      patch("M17 -17Q22 -31 32 -37Q35 -24 29 -9Z", "#7c2d2a"),
    ],
    earRoot: "20 -12",
    markings: [patch(both("M0 22C8 10 28 10 48 14L40 19L44 25C28 30 17 46 0 46"), CREAM)],
    front: nose(17, 5.5),
    eyesY: 2,
    mouthY: 30,
    mouthWidth: 12,
  },
  bear: {
    colour: "#c7a48b",
    shade: "#b0744a",
    head: "M0 -30C20 -30 33 -19 36 -2C38 6 41 12 41 20C41 37 22 46 0 46",
    ear: [solid(oval(27, -25, 13), "#d49a66"), patch(oval(27, -25, 7), "#7d4a36")],
    earRoot: "12 -4",
    markings: [patch(oval(0, 26, 20, 16), "#fbe3bd"), line("M-4 -30L-1 -25M3 -30L4 -26", 1.6)],
    front: nose(12, 7.5),
    eyesY: -2,
    mouthY: 28,
    mouthWidth: 11,
  },
  hare: {
    colour: "#dcaaff",
    shade: "#b57fe8",
    head: "M0 -15C17 -15 27 -5 29 11C33 16 35 22 35 28C35 41 18 48 0 48",
    ear: [
      solid("M5 -8C-1 -26 6 -46 18 -49C29 -42 28 -22 19 -4Z", "#dcaaff"),
      patch("M10 -10C7 -24 11 -37 17 -41C22 -34 21 -22 15 -8Z", "#f0679f"),
    ],
    earRoot: "10 -6",
    markings: [patch(both("M0 21C10 17 21 23 20 33C19 42 9 46 0 46"), CREAM)],
    front: [whiskers(28), ...nose(21, 4, "#f0679f")],
    eyesY: 9,
    eyesSize: 0.87,
    mouthY: 31,
    mouthWidth: 11,
    teeth: "buck",
  },
  hen: {
    colour: "#f7f0e4",
    shade: "#d9c6b4",
    head: "M0 -26C20 -26 30 -12 32 6Q33 22 42 35Q34 38 29 35Q30 42 26 46Q18 45 14 41Q9 47 0 48",
    behind: [
      solid("M-13 -20C-29 -32 -17 -45 -9 -36C-11 -52 9 -53 8 -37C18 -47 30 -33 13 -20Z", RED),
    ],
    markings: [solid(both("M0 32C9 32 11 46 4 46Q1 46 0 42"), RED)],
    front: [solid(both("M0 8Q7 9 11 17Q5 21 0 26"), BEAK), line("M-5 14L-2 12", 1.6, CREAM)],
    eyesY: 0,
    eyesSize: 0.93,
    mouthY: 23,
    mouthWidth: 16,
  },
  monkey: {
    colour: "#ffd24d",
    shade: "#e0a22e",
    head: "M0 -31C20 -31 33 -17 33 2C33 9 31 13 30 16C35 35 20 46 0 46",
    ear: [solid(oval(37, 6, 11.5, 13), "#ffd24d"), patch(oval(37, 6, 6.5, 8), "#e5824a")],
    earRoot: "14 6",
    behind: [solid("M-10 -28Q-13 -37 -7 -42Q-5 -36 -1 -35Q0 -44 10 -45Q6 -38 11 -28Z", "#ffd24d")],
    markings: [
      patch(both("M0 -15C8 -29 29 -22 27 -2L22 13C33 28 22 43 0 43"), "#ffeed6"),
      line(both("M2.5 16L4.5 14.5"), 2.6),
    ],
    eyesY: -1,
    eyesSize: 0.93,
    mouthY: 26,
    mouthWidth: 16,
  },
  shark: {
    colour: "#5cc2ff",
    shade: "#3793dd",
    head: "M0 -27C18 -27 33 -10 37 10C41 32 24 45 0 45",
    behind: [solid("M-12 -22C-9 -38 2 -47 16 -48Q9 -36 14 -21Z", "#3793dd")],
    ear: [solid("M33 16Q46 24 49 40Q36 40 25 33Z", "#3793dd")],
    earRoot: "30 26",
    markings: [
      patch(both("M0 12C14 12 28 15 37 23C35 37 20 45 0 45"), "#f0faff"),
      line(both("M28 12L27 17M32.5 11L31.5 18"), 1.4),
    ],
    eyesY: -2,
    eyesSize: 0.93,
    mouthY: 22,
    mouthWidth: 22,
    teeth: "fangs",
  },
  owl: {
    colour: "#3fdcc0",
    shade: "#1fa99c",
    head: "M0 -25C24 -25 40 -16 40 8C40 33 22 46 0 46",
    ear: [solid("M10 -22Q30 -26 42 -42Q45 -33 41 -27L46 -28Q44 -15 35 -6Z", "#1fa99c")],
    earRoot: "24 -14",
    markings: [
      patch(both("M0 -8C10 -27 38 -20 37 4C36 22 14 28 0 21"), "#dcfff2"),
      line(both("M0 41Q4 41 5 37M11 35Q16 40 20 33M24 28Q29 32 31 25"), 1.6, "#12756f"),
    ],
    front: [solid(both("M0 9C12 10 7 19 0 26"), BEAK)],
    eyesY: 2,
    eyesSize: 1.08,
    mouthY: 25,
    mouthWidth: 13,
  },
  frog: {
    colour: "#9be04a",
    shade: "#63b336",
    head: "M0 -23C1 -46 39 -46 37 -11L36 -3C43 2 47 9 47 17C47 35 24 42 0 42",
    markings: [
      patch(both("M0 22Q26 21 47 15C47 35 24 42 0 42"), "#eefab4"),
      patch(oval(-36, 7, 3) + oval(-29, 11, 1.8) + oval(35, 8, 2.4), "#63b336"),
      line(both("M3.5 6L4.5 7"), 2.4),
    ],
    eyesY: -12,
    eyesSize: 1.04,
    mouthY: 19,
    mouthWidth: 25,
  },
  pig: {
    colour: "#ffa6c6",
    shade: "#ee7ba6",
    head: "M0 -27C23 -27 36 -12 39 10C43 34 24 46 0 46",
    ear: [
      solid("M11 -24Q24 -40 41 -37Q46 -22 34 -6Z", "#ffa6c6"),
      solid("M26 -35Q37 -41 43 -36Q49 -27 47 -14Q32 -20 26 -35Z", "#ee7ba6"),
    ],
    earRoot: "20 -12",
    front: [solid(oval(0, 17, 13, 9.5), "#f772a3"), patch(both(oval(5, 17, 2.3, 3.8)), "#7c2450")],
    eyesY: -2,
    mouthY: 32,
    mouthWidth: 12,
  },
  raccoon: {
    colour: "#b2bdd1",
    shade: "#8490ad",
    head: "M0 -24C20 -24 32 -15 37 -1L47 12L41 14L46 23C30 31 18 43 0 43",
    behind: [
      solid("M14 38C32 40 36 30 38 20C52 28 50 50 26 48Z", "#b2bdd1"),
      line("M29 40L32 46M37 35L43 41M40 28L45 30", 3.6),
    ],
    ear: [
      solid("M11 -21C16 -36 27 -42 34 -38C41 -32 40 -17 34 -5Z", CREAM),
      patch("M18 -19C22 -30 28 -35 32 -32C35 -27 35 -19 31 -11Z", "#4a4668"),
    ],
    earRoot: "20 -10",
    markings: [
      patch(both("M3 -6C8 -22 30 -19 37 -1L47 12L41 14L38 19L10 14Z"), CREAM),
      patch(both("M0 0L34 0L41 16Q26 27 8 18Z"), "#4a4668"),
      patch(both("M0 -24L5 -24L3 0L0 0"), "#4a4668"),
      patch(both("M0 8C8 8 17 20 17 29C17 38 8 42 0 42"), CREAM),
    ],
    front: nose(16, 5),
    eyesY: 3,
    eyesSize: 1.03,
    mouthY: 28,
    mouthWidth: 10,
  },
  bull: {
    colour: "#ff7468",
    shade: "#d94a4e",
    head: "M0 -27C20 -27 32 -19 32 -2C32 12 29 20 26 28L0 40",
    behind: [solid(both("M22 -25C34 -25 37 -33 36 -46C51 -37 51 -13 29 -11Z"), CREAM)],
    ear: [solid("M28 -6Q41 -9 49 1Q39 12 28 6Z", "#d94a4e")],
    earRoot: "28 0",
    muzzle: [
      solid(
        "M-13 -23L-15 -32L-8 -30L-5 -39L1 -32L10 -37L9 -30L15 -28Q10 -21 5 -23L0 -17L-4 -23Z",
        "#a83444",
      ),
      solid(both("M0 10C18 10 31 15 31 29C31 42 16 47 0 47"), "#ffd0b5"),
    ],
    front: [
      patch(both(oval(10, 19, 3.4, 2.8)), "#8f2c3d"),
      line("M-8 20C-8 30 8 30 8 20", 4.6),
      line("M-8 20C-8 30 8 30 8 20", 2.4, GOLD),
    ],
    eyesY: -2,
    eyesSize: 0.93,
    mouthY: 33,
    mouthWidth: 15,
  },
  mouse: {
    colour: "#94a0ff",
    shade: "#6c74e0",
    head: "M0 -18C19 -18 31 -6 31 11C31 28 14 46 0 46",
    ear: [solid(oval(28, -21, 20), "#94a0ff"), patch(oval(29, -21, 13.5), PINK)],
    earRoot: "10 0",
    markings: [patch(both("M0 16C10 16 20 22 21 30C15 40 7 46 0 46"), "#eceaff")],
    front: [whiskers(23), solid(oval(0, 22, 4.6, 4), PINK), patch(oval(-1.4, 20.6, 1.3), WHITE)],
    eyesY: 7,
    eyesSize: 0.9,
    mouthY: 31,
    mouthWidth: 9,
    teeth: "buck",
  },
};
