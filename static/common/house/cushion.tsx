// The cushion that a child or a beginner sits on. It is drawn before their face, in the same box.

import { GOLD, PINK, both, draw, line, oval, patch, solid } from "../art/drawing";
import { Picture } from "../art/picture";

const SHAPES = [
  solid(both("M0 20Q26 21 47 15Q43 33 51 50Q26 47 0 53"), PINK),
  line(both("M42 21L36 26M45 46L37 43"), 1.6, "#c9527a"),
  ...[-48, 48].map((x) => solid(oval(x, 15, 3.6), GOLD)),
  ...[-51, 51].map((x) => solid(oval(x, 50, 3.6), GOLD)),
  patch(oval(0, 40, 30, 6), "#e06a92"),
];

export const Cushion = () => (
  <Picture class="character cushion" viewBox="-52 -52 104 104">
    {draw(SHAPES)}
  </Picture>
);
