// The scenery: curtains, spotlights and the table. set.css colours it by the stage's `data-light`.
// It reaches past the frame, so that it also fills a window that is not 16:9.

import type { ComponentChildren } from "preact";
import { colourOf } from "../../common/art/character";
import { unchanging } from "../../common/ui/hooks";
import { MARKS } from "./places";
import "./scenery.css";

const repeated = (count: number, each: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => each(index)).join("");

/** A point far from the middle of the stage. */
const far = (turns: number) =>
  `${48 + 110 * Math.cos(turns * 2 * Math.PI)} ${24 + 110 * Math.sin(turns * 2 * Math.PI)}`;

const FOLDS = repeated(
  26,
  (fold) => `M${fold * 6 - 29} -20h${2 + (fold % 3) * 0.5}q1 50 -.6 100h-2.4z`,
);
const RAYS = repeated(18, (ray) => `M48 24L${far(ray / 18)}L${far((ray + 0.5) / 18)}Z`);
const DRAPE = "M-40 -20H9V0Q8.5 16 2.2 27Q4.6 33 4.6 44V80H-40Z";
const DRAPE_FOLDS =
  "M6.6 -2Q6.4 15 1.4 27Q4.4 13 4.6 -2ZM2.8 -2Q3 14 .2 27Q1.2 12 .8 -2ZM1.2 28Q3 34 2.8 44V80H1.2Z";
const VALANCE = `M-36 -20V.6${repeated(21, () => "q4 2.6 8 0")}V-20Z`;

/** Drawn in rem, from the frame's corner. */
const Flat = ({ children }: { children: ComponentChildren }) => (
  <svg class="tv-flat" viewBox="0 0 96 54" aria-hidden="true">
    {children}
  </svg>
);

export const Backdrop = unchanging(() => (
  <Flat>
    <rect class="tv-cloth" x="-40" y="-20" width="176" height="100" />
    <path class="tv-folds" d={FOLDS} />
    <path class="tv-burst" d={RAYS} />
    {["", "matrix(-1 0 0 1 96 0)"].map((mirror) => (
      <g transform={mirror || undefined}>
        <path class="tv-drape" d={DRAPE} />
        <path class="tv-drape-folds" d={DRAPE_FOLDS} />
        <path class="tv-braid" d="M-1 26.4Q1 28 2.6 27" stroke-width=".8" />
      </g>
    ))}
    <path class="tv-drape tv-braid" d={VALANCE} stroke-width=".22" />
  </Flat>
));

export const Table = unchanging(() => (
  <Flat>
    <radialGradient id="tv-baize" cy=".2" r=".5">
      <stop class="tv-baize-lit" />
      <stop class="tv-baize-dim" offset="1" />
    </radialGradient>
    <ellipse class="tv-cushion" cx="48" cy="50" rx="82" ry="20.6" stroke-width=".22" />
    <ellipse cx="48" cy="50.4" rx="79" ry="19.6" fill="url(#tv-baize)" />
    <rect class="tv-cushion" x="-40" y="46.9" width="176" height="40" stroke-width=".22" />
  </Flat>
));

export const Spotlight = unchanging(
  ({ mark, character }: { mark: keyof typeof MARKS; character: string }) => (
    <div
      class="tv-spotlight"
      style={{ color: colourOf(character), transform: `translateX(${MARKS[mark].x}rem)` }}
    >
      <svg viewBox="-16 0 32 36" aria-hidden="true">
        <path d="M-2.5 0H2.5L16 36H-16Z" fill-opacity=".09" />
        <circle cy="21.6" r="13" fill-opacity=".16" stroke="currentColor" stroke-width=".3" />
      </svg>
    </div>
  ),
);
