// Someone who has the floor: their face at nearly half the screen's height, over their name.

import { Character, colourOf } from "../../common/art/character";
import { CREAM, Picture, both, draw, line, oval, patch, solid } from "../../common/art/drawing";
import type { Seat } from "../../common/generated/types";
import type { Point } from "../../common/table/flights";
import { ReactionOf } from "../../common/table/reactions";
import { Fit } from "../../common/ui/fit";
import { unchanging } from "../../common/ui/hooks";
import type { Role } from "./acts/types";
import { MARKS } from "./places";
import "./star.css";

const SHOULDERS = both("M0 14L20 16C38 20 44 34 45 56L0 56");
const STRIPES = both(
  "M0 29L32 21.4L37.6 26.6L0 35ZM0 41L41 33L43 39L0 47ZM0 52L44.2 45L44.8 51L0 57Z",
);
const JUMPER = [patch(SHOULDERS, "#3b3384"), patch(STRIPES, CREAM), line(SHOULDERS)];

/** They leap up from `home`, on the rail. */
export function Star({
  role: { seat: index, mark, mood, badge },
  seat,
  home,
}: {
  role: Role;
  seat: Seat;
  home: Point;
}) {
  const { x } = MARKS[mark];
  const transform = `translateX(${x}rem)`;
  return (
    <div class="tv-star" data-mark={mark} data-mood={mood} style={{ transform }}>
      <div class="tv-star-entrance" style={{ "--home": `${home.x - x}rem` }}>
        <Jumper />
        <div class="table-face">
          <Character character={seat.character} mood={mood} />
          {badge && (
            <p key={badge.text} class="tv-badge shout" data-kind={badge.kind}>
              {badge.text}
            </p>
          )}
        </div>
        <NamePlate name={seat.name} character={seat.character} />
        <ReactionOf seat={index} />
      </div>
    </div>
  );
}

const Jumper = unchanging(() => (
  <Picture class="tv-jumper" viewBox="-52 12 104 46">
    {draw(JUMPER)}
  </Picture>
));

const NamePlate = unchanging(
  /** Two paws rest on it. */
  ({ name, character }: { name: string; character: string }) => (
    <div class="tv-plate" style={{ color: colourOf(character) }}>
      <Fit class="tv-one-line shout">
        <bdi>{name}</bdi>
      </Fit>
      <Picture viewBox="-52 -8 104 16">
        {draw([
          solid(both(oval(35, 0, 8.5, 6)), "currentColor"),
          line(both("M32 1.5L32 5M38 1.5L38 5"), 1.4),
        ])}
      </Picture>
    </div>
  ),
);
