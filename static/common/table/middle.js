// The middle of the table, 50 by 21.2 units: the pile and the turn, or a reveal.

import { html } from "../ui/preact.js";
import { beatOf } from "./beat.js";
import { Reveal } from "./reveal.js";
import { Turn } from "./turn.js";

/** @import { Beat } from "./beat.js" */
/** @import { Point } from "./journey.js" */

/** @param {{beat: Beat, toTaker?: Point}} props See `Reveal`. */
export const Middle = ({ beat, toTaker }) =>
  beat.view.reveal
    ? html`<${Reveal} key=${beatOf(beat.view)} beat=${beat} toTaker=${toTaker} />`
    : html`<${Turn} beat=${beat} />`;
