// The croupier: an old walrus in an eyeshade, and the only one at the table who needs no mask.

import { useMemo } from "preact/hooks";
import { classes } from "../ui/helpers";
import {
  CREAM,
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
import "./croupier.css";

export interface Look {
  /** How far down each eye its lid hangs, from 0 to 1. */
  lids: number[];
  /** How far each is raised. */
  brows: number[];
  /** Where he looks, from -1 to 1. */
  glance: number;
  /** How far it hangs. */
  jaw: number;
  tilt: number;
  smiles?: boolean;
}

const [HIDE, SHADE] = ["#c79a94", "#a3747a"];
const HEAD = both("M0 -44C19 -44 28 -32 30 -14C31 -4 40 4 40 18C40 33 22 39 0 39");

export type LookName = keyof typeof LOOKS;

export const LOOKS = {
  dry: { lids: [0.4, 0.4], brows: [0, 0], glance: 0, jaw: 0, tilt: 0 },
  doubtful: { lids: [0.52, 0.1], brows: [-2, 6], glance: 1, jaw: 0, tilt: -5 },
  fond: { lids: [1, 1], brows: [3, 3], glance: 0, jaw: 3, tilt: 5, smiles: true },
  astonished: { lids: [0, 0], brows: [6, 6], glance: 0, jaw: 9, tilt: 0 },
  dozing: { lids: [1, 1], brows: [-1, -1], glance: 0, jaw: 2, tilt: 7 },
} satisfies Record<string, Look>;

const WAISTCOAT = [
  solid(both("M0 26L30 28Q46 36 48 50L0 50"), WHITE),
  solid(both("M12 50L24 28Q33 30 38 34L38 50Z"), "#3b3384"),
];
const EYESHADE = [
  solid(both("M0 -40Q16 -40 26 -34L28 -29Q14 -34 0 -34"), "#0d5c4d"),
  solid(both("M0 -35Q16 -35 27 -30Q35 -27 38 -21Q20 -27 0 -26"), "#2fc79c"),
  line("M-24 -28Q-16 -31 -8 -31", 1.4, "#c6f7e2"),
];
const SPECTACLES = both("M7 -1L23 -1C23 7 7 7 7 -1ZM0 -3Q4 -3 7 -1");
const MOUSTACHE = [
  solid(both("M11 18L20 16Q21 32 16 43Q11 32 11 18Z"), WHITE),
  solid(
    both("M0 4C10 0 24 4 29 12Q33 18 38 17Q35 25 27 23Q24 27 18 24Q13 26 9 22Q3 22 0 17"),
    CREAM,
  ),
  line(both("M10 12L12 18M17 11L20 18M23 13L26 18"), 1.2, "#cdbf9f"),
  solid(both("M0 0C11 0 8 8 0 10"), "#4a2f45"),
  patch(oval(-2, 2.6, 2.4, 0.9), "#fff9"),
];
const BOW_TIE = [solid(both("M0 45L12 39Q15 45 12 51Z"), RED), solid(oval(0, 45, 3, 3.4), RED)];

/**
 * He is as large as a character, and has its class, so whatever sizes one sizes him.
 * While he is `speaking`, his jaw moves.
 */
export function Croupier({ mood = "dry", speaking }: { mood?: LookName; speaking?: boolean }) {
  const figure = useMemo(() => drawCroupier(LOOKS[mood]), [mood]);
  return (
    <Picture
      class={classes("character croupier", speaking && "croupier-speaking")}
      viewBox="-52 -52 104 104"
      data-mood={mood}
    >
      {figure}
    </Picture>
  );
}

function drawCroupier(look: Look) {
  const { jaw, tilt, smiles } = look;
  return (
    <>
      {draw(WAISTCOAT)}
      <g transform={`rotate(${tilt} 0 30)`}>
        {draw([patch(HEAD, SHADE)])}
        {draw([patch(HEAD, HIDE)], "translate(-1.2 -1) scale(.93)")}
        {draw([
          line(HEAD),
          line("M-4 -44Q-6 -49 -10 -49M2 -44Q2 -50 7 -51", 1.4, CREAM),
          ...EYESHADE,
        ])}
        {draw([...eye(-13, 0, look), ...eye(13, 1, look)])}
        {smiles && draw([patch(both(oval(29, 4, 5, 3)), "#ff4d7d80")])}
        {draw([solid(oval(0, 23, 10, 8), "#5c1533"), patch(oval(0, 28, 5, 2.5), "#ff7b94")])}
        <g class="croupier-jaw">
          {draw([solid(both("M0 22Q7 22 11 18C13 29 6 31 0 31"), HIDE)], `translate(0 ${jaw})`)}
        </g>
        <g class="croupier-moustache">{draw(MOUSTACHE, `translate(0 ${smiles ? -1.5 : 0})`)}</g>
        {draw([patch(SPECTACLES, "#dff4ffb3"), line(SPECTACLES, 3.2), line(SPECTACLES, 1.5, GOLD)])}
      </g>
      {draw(BOW_TIE)}
    </>
  );
}

/** With its lid and its bushy brow. */
function eye(x: number, side: number, { lids, brows, glance, smiles }: Look): Shape[] {
  const out = (by: number) => x + Math.sign(x) * by;
  const y = -19 - brows[side];
  const brow = solid(
    `M${out(-8)} ${y + 1}Q${out(-2)} ${y - 6} ${out(7)} ${y - 2}L${out(13)} ${y + 4}Q${x} ${y} ${out(-8)} ${y + 1}Z`,
    CREAM,
  );
  if (lids[side] === 1)
    return [line(`M${x - 6} -9Q${x} ${smiles ? -16 : -4} ${x + 6} -9`, 2.4), brow];
  const edge = -16 + 14 * lids[side];
  const lid = `M${x - 7} ${edge}C${x - 6} -18 ${x + 6} -18 ${x + 7} ${edge}Z`;
  return [
    solid(oval(x, -9, 6.6, 7), WHITE),
    patch(oval(x + glance * 2.6, -8, lids[side] ? 3.2 : 2.2), INK),
    ...(lids[side] ? [solid(lid, SHADE)] : []),
    brow,
  ];
}
