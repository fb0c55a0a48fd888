// The two sides of a playing card. Each fills its parent's box, from square to 5:7.

import { both, CREAM, draw, GOLD, INK, line, oval, patch, solid } from "./drawing.js";
import { html, useMemo } from "../ui/preact.js";
import { JOKER, rankMark } from "../text/words.js";

const STEM = both("M0 0Q1 9 5 12L0 12");

/** @type {Record<string, string[]>} Each about 24 high, about its centre. */
const SUITS = {
  S: [both("M0 -13C4 -7 12 -3 12 3C12 9 4 11 0 4"), STEM],
  H: [both("M0 -6C3 -14 13 -12 13 -4C13 3 5 7 0 12")],
  D: [both("M0 -13Q4 -6 10.5 0Q4 6 0 13")],
  C: [oval(0, -6.4, 6.2), both(oval(6.6, 2.6, 6.2)), oval(0, 0, 3), STEM],
};

const MASK = both("M0 -3C4 -7 11 -7 17 -6C17 1 14 7 8 7C5 7 3 4 0 3.5");
const SLY_EYES = both("M3.6 0L12.6 -2.4C12.6 4.4 4.6 5 3.6 0Z");

const JESTER = [
  solid(oval(0, 13, 15, 16), "#ffe0b8"),
  solid("M-8 0C-9 -12 -5 -20 0 -26C5 -20 9 -12 8 0Z", GOLD),
  solid("M-15 5C-14 -4 -16 -9 -20 -8C-18 -22 -1 -17 0 1Z", "#d92b45"),
  solid("M15 5C14 -4 16 -9 20 -8C18 -22 1 -17 0 1Z", "#14806a"),
  solid(both(oval(20, -6, 2.8)) + oval(0, -27, 2.8), GOLD),
  solid("M-8 19Q0 21 8 17C7 27 -5 27 -8 19Z", "#fff"),
];

const LATTICE = Array.from({ length: 12 }, (_, row) =>
  both(`M-25 ${row * 10 - 85}L25 ${row * 10 - 25}`),
);

/** @param {{card: string}} props */
export const CardFace = ({ card }) => useMemo(() => drawFace(card), [card]);

export const CardBack = () => useMemo(drawBack, []);

/** @param {string} card */
function drawFace(card) {
  const [rank, suit] = card;
  const face =
    card === JOKER
      ? html`
          ${draw(JESTER)}
          ${draw([patch(MASK, INK), patch(SLY_EYES, CREAM)], "translate(0 8)")}
        `
      : html`
          <text y="-1">${rankMark(rank)}</text>
          ${draw(
            SUITS[suit].map((d) => patch(d, "currentColor")),
            "translate(0 19) scale(.96)",
          )}
        `;
  return html`
    <svg class="card-face" data-suit=${suit} viewBox="-25 -35 50 70" aria-hidden="true">${face}</svg>
  `;
}

function drawBack() {
  return html`
    <svg class="card-back" aria-hidden="true">
      <rect x="6%" y="4.5%" width="88%" height="91%" rx="7%" fill="#d92b45" />
      <svg x="10%" y="7.5%" width="80%" height="85%" viewBox="-25 -35 50 70" preserveAspectRatio="none">
        ${draw([line(LATTICE.join(""), 1.6, "#a8192f")])}
      </svg>
      <svg viewBox="-25 -35 50 70">
        ${draw([patch(oval(0, 0, 17.5), "#a8192f"), patch(oval(0, 0, 15.5), GOLD)])}
        ${draw([patch(MASK, INK), patch(SLY_EYES, CREAM), line("M-4 11Q3 14 8 10", 1.8)], "translate(0 -2.5) scale(.86)")}
      </svg>
    </svg>
  `;
}
