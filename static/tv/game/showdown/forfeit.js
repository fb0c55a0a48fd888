// The forfeit: the croupier wheels in the loser's dishes, the room sees the odds, and a lid comes up.

import { Croupier } from "../../../common/art/croupier.js";
import { Dish, Splash } from "../../../common/showdown/art.js";
import { LiftedDish } from "../../../common/showdown/lid.js";
import { FACES, hidesLine, oddsText, served, stepOf } from "../../../common/showdown/words.js";
import { isHalted } from "../../../common/store/timer.js";
import { t } from "../../../common/text/i18n.js";
import { about } from "../../../common/text/names.js";
import { Fit } from "../../../common/ui/fit.js";
import { html } from "../../../common/ui/preact.js";
import { Countdown } from "../acts/countdown.js";

/** @import { LOOKS } from "../../../common/art/croupier.js" */
/** @import { Forfeit, View } from "../../../common/link/view" */
/** @import { Step } from "../../../common/showdown/words.js" */
/** @import { Act } from "../acts/act" */

/** In rem: the row of dishes, the most that one takes of it, and where the picked one is lifted. */
const ROW = { middle: 65, width: 52, widest: 13 };
const LIFTED_X = 55;

/** @type {Record<Step, {light: string, croupier: keyof LOOKS}>} */
const STEPS = {
  choosing: { light: "forfeit", croupier: "dry" },
  lifting: { light: "hush", croupier: "doubtful" },
  empty: { light: "spared", croupier: "fond" },
  pie: { light: "hush", croupier: "astonished" },
  splat: { light: "splat", croupier: "astonished" },
};

/** @param {View} view */
const forfeitOf = (view) => /** @type {Forfeit} */ (view.forfeit);

/** @type {Act} */
export const FORFEIT = {
  direct({ view }) {
    const step = stepOf(view, forfeitOf(view));
    return {
      cast: [{ seat: forfeitOf(view).seat, mark: "alone", mood: FACES[step] }],
      light: STEPS[step].light,
      behind: step === "splat" && html`<div class="tv-splash"><${Splash} /></div>`,
    };
  },
  Scene: ({ show }) => html`<${Service} key=${show.view.turn} view=${show.view} />`,
};

/** @param {{view: View}} props Mounted once a forfeit. */
function Service({ view }) {
  const forfeit = forfeitOf(view);
  const step = stepOf(view, forfeit);
  const dishes = served(view, forfeit);
  const { headline, detail } = forfeitWords(view, forfeit);
  const width = Math.min(ROW.widest, ROW.width / dishes.length);
  /** @param {number} dish */
  const xOf = (dish) => ROW.middle + (dishes.indexOf(dish) - (dishes.length - 1) / 2) * width;
  const isOpen = step === "empty" || step === "splat";

  return html`<section class="tv-forfeit" data-step=${step}>
    <div class="tv-waiter"><${Croupier} mood=${STEPS[step].croupier} /></div>
    <${Fit} key=${isOpen} as="h2" class="tv-forfeit-headline tv-one-line shout">${headline}<//>
    <${Fit} class="tv-forfeit-detail">${detail}<//>
    ${
      forfeit.dish === null
        ? html`<p class="tv-odds shout">${oddsText(dishes.length)}</p>
            <${Countdown} view=${view} />
            <div class="tv-trolley">
              ${dishes.map(
                (
                  dish,
                ) => html`<div style=${{ left: `${xOf(dish) - width / 2}rem`, fontSize: `${width / 10}rem` }}>
                  <${Dish} mark=${dish + 1} />
                </div>`,
              )}
            </div>`
        : html`<div class="tv-picked" style=${{ "--from": `translateX(${xOf(forfeit.dish) - LIFTED_X}rem) scale(${width / 26})` }}>
            <${LiftedDish} key=${isHalted(view)} view=${view} step=${step} />
          </div>`
    }
  </section>`;
}

/** @type {(view: View, forfeit: Forfeit) => {headline: unknown, detail: unknown}} */
export function forfeitWords(view, forfeit) {
  const { name } = view.seats[forfeit.seat];
  const step = stepOf(view, forfeit);
  const count = served(view, forfeit).length;
  if (step === "empty")
    return { headline: t("showdown.empty"), detail: about("showdown.spared", name) };
  if (step === "splat")
    return { headline: t("showdown.splat"), detail: about("showdown.pied", name) };
  const headline =
    forfeit.dish === null
      ? about("showdown.pick", name)
      : t("showdown.lifting", { number: forfeit.dish + 1 });
  return { headline, detail: t(...hidesLine(count)) };
}
