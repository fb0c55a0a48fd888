// Rays and confetti, behind a winner.

import { CHARACTERS, colourOf } from "../../common/art/character";

/** Scattered by steps that share no factor, which looks random and draws the same each time. */
const CONFETTI = Array.from({ length: 36 }, (_, index) => ({
  left: `${(index * 37) % 100}%`,
  background: colourOf(CHARACTERS[index % CHARACTERS.length]),
  animationDelay: `${-((index * 1730) % 3100)}ms`,
  animationDuration: `${2600 + ((index * 290) % 1700)}ms`,
}));

const RAYS = Array.from({ length: 24 }, (_, index) => {
  const angle = (index * Math.PI) / 12;
  return `${index % 2 ? "L" : "M0 0L"}${Math.cos(angle)} ${Math.sin(angle)}`;
}).join("");

export const Confetti = () => (
  <div class="tv-effects" aria-hidden="true">
    <svg class="tv-rays" viewBox="-1 -1 2 2">
      <path d={RAYS} />
    </svg>
    {CONFETTI.map((style) => (
      <i class="tv-confetti" style={style} />
    ))}
  </div>
);
