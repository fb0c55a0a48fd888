// The croupier's silver, and what it may hide. A dish is 100 by 80, with its plate at y = 0.

import { t } from "../text/i18n";
import {
  CREAM,
  CUSTARD,
  GOLD,
  INK,
  Picture,
  RED,
  WHITE,
  both,
  draw,
  line,
  oval,
  patch,
  solid,
  type Shape,
} from "./drawing";
import "./dishes.css";

const [SILVER, TARNISH, STEAM] = ["#dfe3f5", "#a3a8d0", "#f1eeff"];
const DOME = both("M0 -50C26 -50 41 -32 41 -5L0 -5");

const PLATE = [
  solid(both("M0 9L26 9Q38 8 42 2L0 2"), TARNISH),
  solid(oval(0, -1, 49, 7), SILVER),
  patch(oval(0, -1.5, 36, 3.8), TARNISH),
];
const LID = [
  solid("M-3 -56L3 -56L4 -48L-4 -48Z", "#c8922a"),
  solid(oval(0, -59, 6.5, 5.5), GOLD),
  patch(DOME, SILVER),
  patch("M12 -48.6C31 -44 41 -28 41 -5L28 -5C29 -24 25 -39 12 -48.6Z", TARNISH),
  line("M-32 -18Q-29 -35 -15 -41", 4, WHITE),
  line("M-41 -5C-41 -32 -26 -50 0 -50C26 -50 41 -32 41 -5"),
  solid("M-42 -8Q0 -4 42 -8Q46 -4 42 -1Q0 4 -42 -1Q-46 -4 -42 -8Z", GOLD),
];
const PIE = [
  solid("M-33 -16L33 -16L27 -1Q0 3 -27 -1Z", "#e0a070"),
  line("M-19 -11L-17 -3M-6 -10L-6 -2M6 -10L6 -2M19 -11L17 -3", 1.6, "#a5673c"),
  solid(
    "M-35 -15C-39 -25 -26 -29 0 -29C26 -29 39 -25 35 -15C31 -11 28 -15 24 -14C22 -5 14 -5 13 -13Q0 -11 -9 -13C-10 -7 -17 -7 -18 -14Q-30 -10 -35 -15Z",
    CUSTARD,
  ),
  solid(
    "M-25 -25C-30 -33 -20 -38 -14 -35C-14 -44 -3 -46 0 -42C5 -47 15 -43 14 -35C21 -38 30 -33 25 -25Q0 -19 -25 -25Z",
    WHITE,
  ),
  line("M1 -51Q2 -58 8 -60", 1.8),
  solid(oval(0, -47, 5.5), RED),
  patch(oval(-1.8, -48.6, 1.5), WHITE),
];
const CLOUD = [
  [-32, -9, 13],
  [-17, -18, 17],
  [3, -21, 19],
  [21, -16, 16],
  [34, -8, 11],
  [-10, -6, 11],
  [14, -6, 11],
]
  .map(([x, y, r]) => oval(x, y, r))
  .join("");
const PUFF = [
  line(CLOUD, 4),
  patch(CLOUD, STEAM),
  line("M-24 -12Q-17 -5 -9 -11M8 -19Q16 -12 23 -18", 1.8, TARNISH),
];
const GLEAM = [
  [-22, -20, 9],
  [4, -36, 13],
  [26, -16, 7],
].map(([x, y, r]) =>
  solid(
    `M${x} ${y - r}Q${x} ${y} ${x + r} ${y}Q${x} ${y} ${x} ${y + r}Q${x} ${y} ${x - r} ${y}Q${x} ${y} ${x} ${y - r}Z`,
    CREAM,
  ),
);

/** One layer of a dish, to move alone. */
const layer = (name: string, shapes: Shape[]) => () => (
  <Picture class={`dish-layer dish-${name}`} viewBox="-50 -68 100 80">
    {draw(shapes)}
  </Picture>
);

export const Plate = layer("plate", PLATE);
export const Lid = layer("lid", LID);
export const Pie = layer("pie", PIE);
export const Steam = layer("steam", PUFF);
export const Gleam = layer("gleam", GLEAM);

/** A covered dish, with a number on its lid. */
export const Dish = ({ mark }: { mark?: number }) => (
  <Picture class="dish" viewBox="-50 -68 100 80">
    {draw([...PLATE, ...LID])}
    {mark !== undefined && (
      <text y="-13" fill={INK}>
        {mark}
      </text>
    )}
  </Picture>
);

const PIP = [
  solid("M-9 0C-9 -15 9 -15 9 0Z", SILVER),
  patch(oval(0, -13, 2.4) + "M-10 -1.5H10V2H-10Z", GOLD),
];

/** A row of dishes, for where there is hardly room for one. */
export const Pips = ({ count }: { count: number }) => (
  <Picture class="dish" viewBox={`-11 -16 ${22 * count} 19`}>
    {Array.from({ length: count }, (_, index) => draw(PIP, `translate(${22 * index} 0)`))}
  </Picture>
);

/** In a duel: the pies that someone has had, and faintly those that they can still take. */
export const PieCount = ({ count, of }: { count: number; of: number }) => (
  <span class="pie-count" role="img" aria-label={t("showdown.pies", { count, of })}>
    {Array.from({ length: of }, (_, index) => (
      <span data-had={index < count}>
        <Pie />
      </span>
    ))}
  </span>
);

const at = (turns: number, reach: number): string =>
  `${(reach * Math.cos(turns * 2 * Math.PI)).toFixed(1)} ${(reach * Math.sin(turns * 2 * Math.PI)).toFixed(1)}`;
const REACHES = [47, 37, 50, 35, 44, 51, 36, 46, 39, 49, 36];
const SPLASH = REACHES.map((reach, index) => {
  const point = (part: number, far: number) => at((index + part) / REACHES.length, far);
  const start = index ? "" : `M${point(0, 27)}`;
  return `${start}C${point(0.5, 28)} ${point(0.02, reach)} ${point(0.5, reach)}C${point(0.98, reach)} ${point(0.5, 28)} ${point(1, 27)}`;
}).join("");
const DROPS = REACHES.map((reach, index) => {
  const [x, y] = at(index / REACHES.length, 92 - reach)
    .split(" ")
    .map(Number);
  return oval(x, y, 1.2 + (index % 3) * 0.8);
}).join("");

/** What misses the face, on the wall behind it. */
export const Splash = () => (
  <Picture class="dish-splash" viewBox="-60 -60 120 120">
    {draw([solid(`${SPLASH}Z`, CUSTARD), solid(DROPS, CUSTARD)])}
    {draw([patch(`${SPLASH}Z`, CREAM)], "rotate(16) scale(.72)")}
  </Picture>
);
