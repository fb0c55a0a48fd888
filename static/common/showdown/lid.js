// The dish that was picked. Its lid creeps up on a cloud of steam, which clears on nothing or a pie.

import { lidTimes } from "../store/forfeit.js";
import { inStep, msGone } from "../store/timer.js";
import { html } from "../ui/preact.js";
import { useDelays } from "../ui/redraw.js";
import { Gleam, Lid, Pie, Plate, Steam } from "./art.js";

/** @import { View } from "../link/view" */
/** @import { Step } from "./words.js" */

const CLEARING_MS = 350;

/**
 * It is 10 by 8 em, and a pie flies to `--face`. Nothing is under the lid until the store tells.
 * @param {{view: View, step: Step}} props Mounted again as a pause begins or ends.
 */
export function LiftedDish({ view, step }) {
  const { upAt, splatAt } = lidTimes(view);
  const isUp = step !== "lifting";
  const delay = useDelays(msGone(view), isUp);
  /** @type {(fromMs: number, ms: number) => object} */
  const timed = (fromMs, ms) => ({
    animationDelay: delay(fromMs),
    animationDuration: `${ms}ms`,
    ...inStep(view),
  });
  const rising = isUp ? timed(upAt, CLEARING_MS) : timed(0, upAt);
  return html`<div class="lifted" data-step=${step}>
    <${Plate} />
    ${step === "empty" && html`<div class="lifted-gleam" style=${rising}><${Gleam} /></div>`}
    <div key="steam ${isUp}" class="lifted-steam" style=${rising}><${Steam} /></div>
    <div key="lid ${isUp}" class="lifted-lid" style=${rising}><${Lid} /></div>
    ${step === "pie" && html`<div class="lifted-pie" style=${timed(upAt, splatAt - upAt)}><${Pie} /></div>`}
  </div>`;
}
