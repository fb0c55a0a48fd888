// A member as a court card, with their initial for its index.

import { ANIMALS } from "../common/art/animals";
import { colourOf, drawFigure } from "../common/art/character";
import { CREAM, GOLD, INK } from "../common/art/drawing";
import { MOODS } from "../common/art/moods";
import { Picture } from "../common/art/picture";

const STAR = "M0 -6L1.8 -2.2L6 -1.8L3 1.2L3.8 5.4L0 3.2L-3.8 5.4L-3 1.2L-6 -1.8L-1.8 -2.2Z";

export function Portrait({
  member: { character, name },
  crowned,
}: {
  member: { character: string; name: string };
  crowned: boolean;
}) {
  const index = (
    <>
      <text x="-34" y="-51" fill={INK} font-size="19" text-anchor="middle">
        {Array.from(name)[0]}
      </text>
      <path d={STAR} transform="translate(-18 -57.5)" fill={GOLD} stroke={INK} stroke-width="1" />
    </>
  );
  return (
    <Picture class="character portrait shout" viewBox="-50 -70 100 140">
      <rect x="-50" y="-70" width="100" height="140" rx="9" fill={CREAM} />
      <rect
        x="-43"
        y="-46"
        width="86"
        height="92"
        rx="6"
        fill={colourOf(character)}
        opacity="0.4"
      />
      {index}
      <g transform="rotate(180)">{index}</g>
      <g transform="scale(.84)">
        {drawFigure(ANIMALS[character], MOODS[crowned ? "winning" : "sly"])}
      </g>
    </Picture>
  );
}
