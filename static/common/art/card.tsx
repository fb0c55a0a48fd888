// The two sides of a playing card. Each fills its parent's box, and is drawn on a canvas of 100 by
// 140 about its centre. Its paper is a shape and not a background, which a dark mode would darken.

import { useMemo } from "preact/hooks";
import { language } from "../text/i18n";
import { JOKER, rankMark } from "../text/words";
import { collarOf, drawSitter, isCourt } from "./courts";
import { CREAM, GOLD, INK, Picture, both, draw, moved, patch, solid } from "./drawing";
import { SUITS, pips } from "./suits";

export type Face = keyof typeof FACES;

const CANVAS = "-50 -70 100 140";
const DEEP_RED = "#b91f38";
const STAR = both("M0 -13L3.8 -4.6L13 -3.6L6.2 2.6L8 11.6L0 7");
const MASK = both("M0 -9C7 -16 19 -16 29 -14C29 -2 24 8 14 8C8 8 5 3 0 2");
const SLY_EYES = both("M6 -4L22 -8C22 3.6 8 4.6 6 -4Z");
const ROBE = both("M0 20L22 22Q27 24 26.5 28C22 45 12 56 0 56");

/** Five by six. Filled shapes that never cross are the cheapest pattern to paint. */
const DIAMONDS = Array.from(
  { length: 30 },
  (_, index) => `M${(index % 5) * 16 - 32} ${Math.floor(index / 5) * 20 - 60}l8 10l-8 10l-8 -10z`,
).join("");

const FACES = { full: fullFace, column: columnFace, tile: tileFace };

/** The richest face that can be read on a card of this size, in pixels. */
export function faceFor(width: number, height = width * 1.4): Face {
  if (width < 40 || height < width * 1.25) return "tile";
  return width < 80 ? "column" : "full";
}

export const CardFace = ({
  card,
  face = "full",
}: {
  card: string;
  /**
   * "full" has corner indices and is 5:7. "column" is 5:7 too, with a large
   * index across its top, for cards that are narrow or overlap. "tile" is only an index, in any shape.
   */
  face?: Face;
}) =>
  useMemo(
    () => (
      <Picture class="card-face" data-suit={card[1]}>
        {paper()}
        <svg viewBox={CANVAS}>{FACES[face](card)}</svg>
      </Picture>
    ),
    [card, face, language()],
  );

export const CardBack = ({
  claim,
  plain,
}: {
  /** The rank that the card is said to be. */
  claim?: string;
  /** With no pattern, for the many small cards of a fan. */
  plain?: boolean;
}) =>
  useMemo(
    () => (
      <Picture class="card-back">
        {paper()}
        <rect x="7%" y="5%" width="86%" height="90%" rx="6%" fill="#d92b45" />
        {!plain && pattern(claim)}
      </Picture>
    ),
    [claim, plain, language()],
  );

const paper = () => (
  <rect class="card-paper" x=".8%" y=".6%" width="98.4%" height="98.8%" rx="10%" />
);

function pattern(claim?: string) {
  const smirk = "M-8 14Q4 19 15 11Q8 26 -8 14Z";
  return (
    <svg viewBox={CANVAS}>
      <path d={DIAMONDS} fill={DEEP_RED} />
      <circle r={claim ? 38 : 33} fill={GOLD} />
      {claim ? (
        letters(`${rankMark(claim)}?`, 0, 17, 49, 60)
      ) : (
        <>
          <path d={MASK + smirk} fill={INK} />
          <path d={SLY_EYES} fill={CREAM} />
        </>
      )}
    </svg>
  );
}

/** Centred on `x`, standing on `y`, and squeezed if they would be wider than `widest`. */
function letters(text: string, x: number, y: number, size: number, widest: number) {
  const width = size * 0.58 * (text.length + (text.includes("W") ? 0.6 : 0));
  const squeezed = width > widest && { textLength: widest, lengthAdjust: "spacingAndGlyphs" };
  return (
    <text x={x} y={y} font-size={size} {...squeezed}>
      {text}
    </text>
  );
}

/** In the colour of the card's suit. */
const inked = (d: string) => <path d={d} fill="currentColor" />;

const portrait = (card: string, y: number, scale: number) => (
  <g transform={`translate(0 ${y}) scale(${scale})`}>
    {draw(collarOf(card))}
    {drawSitter(card)}
  </g>
);

/** An ace is a rascal too. */
const maskedPip = (suit: string, y: number, scale: number) => [
  inked(moved(SUITS[suit], 0, y, scale)),
  draw(
    [solid(MASK, GOLD), solid(SLY_EYES, CREAM)],
    `translate(0 ${y + scale}) scale(${scale / 3.4})`,
  ),
];

function fullFace(card: string) {
  const [rank, suit] = card;
  const corner = () =>
    card === JOKER
      ? inked(moved(STAR, -34, -53, 0.95))
      : [letters(rankMark(rank), -34, -40, 34, 25), inked(moved(SUITS[suit], -34, -28, 0.6))];
  return [fullPicture(card), corner(), <g transform="translate(11 15) scale(-.76)">{corner()}</g>];
}

function fullPicture(card: string) {
  const [rank, suit] = card;
  if (rank === "A") return maskedPip(suit, 3, 2.3);
  if (!isCourt(card)) {
    const scale = rank < "4" ? 1.15 : rank < "7" ? 0.86 : 0.7;
    return inked(pips(card, (x, y) => [x * 12.5 + 1.5, y * 45, y > 0.1 ? -scale : scale]));
  }
  const emblem = moved(SUITS[suit] || STAR, 0, 47, 0.42);
  return [
    <ellipse rx="31" ry="56" fill="currentColor" fill-opacity=".14" />,
    draw([solid(ROBE, "currentColor"), patch(emblem, GOLD)]),
    portrait(card, -2, 0.62),
  ];
}

function columnFace(card: string) {
  const [rank, suit] = card;
  if (card === JOKER) return [inked(both(moved(STAR, 27, -45, 1.3))), portrait(card, 12, 0.8)];
  const index = [
    letters(rankMark(rank), -21, -23, 56, 46),
    inked(moved(SUITS[suit], 25, -43, 1.5)),
  ];
  if (rank === "A") return [index, maskedPip(suit, 25, 2.6)];
  if (isCourt(card)) return [portrait(card, 24, 0.66), index];
  // The pips lie on their side, to fit. They are pale, so that a column reads as its indices.
  const d = pips(card, (x, y) => [y * 31, 28 + x * 19, rank < "7" ? 0.95 : 0.74]);
  return [index, <path d={d} fill="currentColor" fill-opacity=".3" />];
}

function tileFace(card: string) {
  if (card === JOKER) return portrait(card, 2, 0.92);
  return [letters(rankMark(card[0]), 0, -2, 78, 84), inked(moved(SUITS[card[1]], 0, 38, 1.92))];
}
