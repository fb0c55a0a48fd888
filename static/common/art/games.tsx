// A picture for each game: a small scene with the rascals, on a canvas of 100 by 100.

import type { ComponentChildren } from "preact";
import type { Preset } from "../generated/types";
import { rankMark } from "../text/words";
import { Character } from "./character";
import { CREAM, GOLD, INK, RED, WHITE, both, draw, line, oval, patch, solid } from "./drawing";
import type { MoodName } from "./moods";
import "./games.css";

interface Scene {
  /** Of its backdrop. */
  colour: string;
  rascals: [character: string, mood: MoodName, x: number, y: number, size: number][];
  /** Drawn in front of the rascals. */
  props: () => ComponentChildren;
}

const SILVER = "#cfd3e8";
const CARD = "M-8 -15H8Q11 -15 11 -12V12Q11 15 8 15H-8Q-11 15 -11 12V-12Q-11 -15 -8 -15Z";
const STAR = both("M0 -8L2.4 -2.8L8 -2.2L3.8 1.6L5 7.2L0 4.4");
const MASK = both("M0 -2C3 -4.4 5 -4.4 8 -4C8 1 6.6 4 4 4C2.4 4 1.4 2.4 0 2");

const at = (x: number, y: number, turn: number): string => `translate(${x} ${y}) rotate(${turn})`;

const faceUp = (rank: string, place: string, colour = INK) => (
  <g transform={place}>
    {draw([solid(CARD, CREAM)])}
    <text y="7" fill={colour}>
      {rankMark(rank)}
    </text>
  </g>
);

const faceDown = (place: string) =>
  draw([solid(CARD, RED), patch(MASK, GOLD), patch(both(oval(4, 0, 1.7, 1.2)), INK)], place);

const BOWLER = [
  solid(both("M0 -19C12 -19 17 -11 17 0L0 0"), "#3b3384"),
  patch("M-16 -6H16V0H-16Z", RED),
  solid("M-25 -2Q0 2 25 -2Q26 6 0 6Q-26 6 -25 -2Z", "#3b3384"),
];

const PIE = [
  solid("M-22 2H22L17 10H-17Z", "#e0a070"),
  line("M-11 5L-10 8M0 5V8M11 5L10 8", 1.4),
  solid(
    "M-23 3C-27 -3 -20 -7 -15 -5C-14 -11 -5 -12 0 -9C5 -12 14 -11 15 -5C20 -7 27 -3 23 3Z",
    WHITE,
  ),
  solid(oval(0, -12, 3.6), RED),
];

const DISH = [
  solid(oval(0, -20, 3.2), SILVER),
  solid("M-18 0C-18 -24 18 -24 18 0Z", SILVER),
  line("M-11 -5Q-10 -11 -4 -13", 2.2, WHITE),
  solid("M-22 0H22Q21 5 16 5H-16Q-21 5 -22 0Z", WHITE),
];

const slider = (x: number, y: number) =>
  draw([line(`M20 ${y}H80`, 7), line(`M20 ${y}H80`, 3.4, CREAM), solid(oval(x, y, 5.6), GOLD)]);

/** By preset. "custom" is for a table's own mix of rules. */
export const PICTURES: Record<Preset | "custom", Scene> = {
  classic: {
    colour: "#14806a",
    rascals: [["fox", "sly", 50, 36, 64]],
    props: () => [
      faceUp("A", at(28, 81, -14), RED),
      faceUp("2", at(50, 78, 0)),
      faceUp("3", at(72, 81, 14), RED),
    ],
  },
  british: {
    colour: "#2f62c9",
    rascals: [["bear", "calm", 50, 43, 58]],
    props: () => [
      draw(BOWLER, at(52, 25, 7)),
      faceUp("6", at(19, 80, -10)),
      faceUp("8", at(81, 80, 10)),
      faceUp("7", at(50, 85, 0), RED),
    ],
  },
  bluff: {
    colour: "#8546c4",
    rascals: [["raccoon", "cleared", 50, 38, 62]],
    props: () => [
      faceUp("9", at(28, 82, -14)),
      faceUp("9", at(50, 79, 0), RED),
      draw([solid(CARD, CREAM), solid(STAR, GOLD)], at(72, 82, 14)),
    ],
  },
  payback: {
    colour: "#e88f2a",
    rascals: [
      ["frog", "sly", 27, 73, 52],
      ["pig", "caught", 73, 70, 52],
    ],
    props: () => [
      draw([line("M11 42Q12 28 22 20M20 43Q21 36 26 32", 2.6, CREAM)]),
      faceDown(at(43, 22, -12)),
      faceDown(at(68, 25, 28)),
    ],
  },
  showdown: {
    colour: "#b8264d",
    rascals: [["monkey", "caught", 50, 36, 62]],
    props: () => [draw(DISH, at(26, 88, 0)), draw(PIE, at(72, 79, -20))],
  },
  custom: {
    colour: "#544aa8",
    rascals: [["owl", "sly", 50, 35, 60]],
    props: () => [slider(36, 74), slider(64, 88)],
  },
};

const RAYS = Array.from({ length: 8 }, (_, ray) =>
  draw([patch("M0 0L-16 -90H16Z", "#ffffff1c")], at(50, 50, ray * 45)),
);

export function GamePicture({ preset }: { preset: Preset | "custom" }) {
  const { colour, rascals, props } = PICTURES[preset];
  return (
    <span class="game-picture" style={{ background: colour }} aria-hidden="true">
      <svg viewBox="0 0 100 100">{RAYS}</svg>
      {rascals.map(([character, mood, x, y, size]) => {
        const style = { left: `${x - size / 2}%`, top: `${y - size / 2}%`, width: `${size}%` };
        return (
          <span style={style}>
            <Character character={character} mood={mood} />
          </span>
        );
      })}
      <svg viewBox="0 0 100 100">{props()}</svg>
    </span>
  );
}
