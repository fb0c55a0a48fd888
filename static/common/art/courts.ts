// The rascals dressed as court cards, one to each, and as the joker. Drawn on a character's canvas.

import { ANIMALS } from "./animals";
import { drawFigure } from "./character";
import {
  CREAM,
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
import { MOODS, type MoodName } from "./moods";

const GREEN = "#14a085";

// prettier-ignore
const SITTERS: Record<string, string> = {
  JS: "raccoon", JH: "fox", JD: "monkey", JC: "mouse",
  QS: "owl", QH: "hen", QD: "pig", QC: "hare",
  KS: "shark", KH: "bear", KD: "bull", KC: "frog",
  XX: "monkey",
};

const ruff = (fill: string) => solid(both("M0 30L36 34L42 50L28 49L26 63L13 56L0 68"), fill);

/** By rank. */
const DRESS: Record<string, { mood: MoodName; hat: Shape[]; collar: Shape[] }> = {
  J: {
    mood: "sly",
    hat: [
      solid("M6 -36C6 -56 20 -66 38 -66C35 -50 26 -38 6 -36Z", GOLD),
      line("M8 -37Q16 -52 29 -59", 1.4),
      solid("M-21 -25C-36 -32 -22 -48 0 -47C20 -46 30 -34 20 -25Z", "currentColor"),
      solid("M-21 -29Q0 -34 21 -29L20 -21Q0 -26 -20 -21Z", CREAM),
    ],
    collar: [ruff(WHITE)],
  },
  Q: {
    mood: "cleared",
    hat: [
      solid(both("M0 -54Q4 -40 10 -37L14 -46Q16 -38 24 -38L18 -22Q8 -26 0 -26"), GOLD),
      solid(oval(0, -55, 4) + both(oval(14, -47, 3) + oval(25, -39, 3)), WHITE),
      patch(oval(0, -34, 3.4, 4.4), "currentColor"),
    ],
    collar: [
      solid(oval(0, 57, 5.5) + both(oval(11, 55, 5) + oval(21, 51, 5) + oval(30, 44, 5)), WHITE),
    ],
  },
  K: {
    mood: "calm",
    hat: [
      solid(both("M0 -56C14 -56 20 -48 19 -34L0 -30"), "currentColor"),
      solid(both("M0 -50L10 -37L26 -52L21 -21Q10 -25 0 -25") + oval(0, -60, 4.5), GOLD),
      patch(oval(0, -33, 3.4) + both(oval(14, -31, 2.4)), RED),
    ],
    collar: [
      solid(both("M0 30L38 33Q46 42 40 52Q20 66 0 58"), WHITE),
      patch(both(oval(13, 54, 1.8, 3) + oval(26, 50, 1.8, 3) + oval(36, 43, 1.8, 3)), INK),
    ],
  },
  X: {
    mood: "sly",
    hat: [
      solid("M-12 -26C-14 -44 -6 -56 4 -62C6 -50 14 -42 12 -26Z", GOLD),
      solid("M-29 -17C-28 -30 -34 -38 -44 -34C-38 -58 -4 -52 0 -26Z", RED),
      solid("M29 -17C28 -30 34 -38 44 -34C38 -58 4 -52 0 -26Z", GREEN),
      solid(both(oval(45, -31, 4.6)) + oval(5, -63, 4.6), GOLD),
    ],
    collar: [ruff(GOLD)],
  },
};

export const isCourt = (card: string) => card in SITTERS;

export const collarOf = (card: string) => DRESS[card[0]].collar;

/** Its sitter's head, in the hat of its rank. */
export function drawSitter(card: string) {
  const { mood, hat } = DRESS[card[0]];
  return drawFigure(ANIMALS[SITTERS[card]], { ...MOODS[mood], hat, props: [] });
}
