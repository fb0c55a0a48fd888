// Someone who has the floor: their face at nearly half the screen's height, over their name.

import { Character, colourOf } from "../../common/art/character.js";
import { both, CREAM, draw, line, oval, patch, solid } from "../../common/art/drawing.js";
import { Picture } from "../../common/art/picture.js";
import { ReactionOf } from "../../common/show/reactions.js";
import { Fit } from "../../common/ui/fit.js";
import { html } from "../../common/ui/preact.js";
import { unchanging } from "../../common/ui/unchanging.js";
import { MARKS } from "./places.js";

/** @import { Seat } from "../../common/link/view" */
/** @import { Point } from "../../common/table/journey.js" */
/** @import { Role } from "./acts/act" */

const SHOULDERS = both("M0 14L20 16C38 20 44 34 45 56L0 56");
const STRIPES = both(
  "M0 29L32 21.4L37.6 26.6L0 35ZM0 41L41 33L43 39L0 47ZM0 52L44.2 45L44.8 51L0 57Z",
);
const JUMPER = [patch(SHOULDERS, "#3b3384"), patch(STRIPES, CREAM), line(SHOULDERS)];

/** @param {{role: Role, seat: Seat, home: Point}} props They leap up from `home`, on the rail. */
export function Star({ role: { seat: index, mark, mood, badge }, seat, home }) {
  const { x } = MARKS[mark];
  const transform = `translateX(${x}rem)`;
  return html`<div class="tv-star" data-mark=${mark} data-mood=${mood} style=${{ transform }}>
    <div class="tv-star-entrance" style=${{ "--home": `${home.x - x}rem` }}>
      <${Jumper} />
      <div class="table-face">
        <${Character} character=${seat.character} mood=${mood} />
        ${badge && html`<p key=${badge.text} class="tv-badge shout" data-kind=${badge.kind}>${badge.text}</p>`}
      </div>
      <${NamePlate} name=${seat.name} character=${seat.character} />
      <${ReactionOf} seat=${index} />
    </div>
  </div>`;
}

const Jumper = unchanging(
  () => html`<${Picture} class="tv-jumper" viewBox="-52 12 104 46">${draw(JUMPER)}<//>`,
);

const NamePlate = unchanging(
  /** @param {{name: string, character: string}} props Two paws rest on it. */
  ({ name, character }) => html`<div class="tv-plate" style=${{ color: colourOf(character) }}>
    <${Fit} class="tv-one-line shout"><bdi>${name}</bdi><//>
    <${Picture} viewBox="-52 -8 104 16">
      ${draw([
        solid(both(oval(35, 0, 8.5, 6)), "currentColor"),
        line(both("M32 1.5L32 5M38 1.5L38 5"), 1.4),
      ])}
    <//>
  </div>`,
);
