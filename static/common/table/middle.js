// The middle of the table, 50 by 21.2 units: the pile and the turn, or a reveal.

import { Reveal } from "../reveal/reveal.js";
import { html } from "../ui/preact.js";
import { Turn } from "./turn.js";

/** @import { Shown } from "../store/store.js" */
/** @import { Point } from "./journey.js" */

/** @param {{shown: Shown, toTaker?: Point}} props See `Reveal`. */
export const Middle = ({ shown, toTaker }) =>
  shown.call
    ? html`<${Reveal} key=${shown.beat} shown=${shown} toTaker=${toTaker} />`
    : html`<${Turn} shown=${shown} />`;
