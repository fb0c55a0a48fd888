// The forfeit: the croupier wheels in the loser's dishes, the room sees the odds, and a lid comes up.

import { Croupier, type LookName } from "../../../common/art/croupier";
import { Dish, Splash } from "../../../common/art/dishes";
import { narrateForfeit } from "../../../common/games/narrate";
import type { Forfeit, View } from "../../../common/generated/types";
import { FACES, LiftedDish, oddsText } from "../../../common/reveal/lid";
import { served, stepOf, type Step } from "../../../common/store/forfeit";
import { isHalted } from "../../../common/store/timer";
import { named } from "../../../common/text/names";
import { Fit } from "../../../common/ui/fit";
import { Countdown } from "./countdown";
import type { Act } from "./types";

/** In rem: the row of dishes, the most that one takes of it, and where the picked one is lifted. */
const ROW = { middle: 65, width: 52, widest: 13 };
const LIFTED_X = 55;

const STEPS: Record<Step, { light: string; croupier: LookName }> = {
  choosing: { light: "forfeit", croupier: "dry" },
  lifting: { light: "hush", croupier: "doubtful" },
  empty: { light: "spared", croupier: "fond" },
  pie: { light: "hush", croupier: "astonished" },
  splat: { light: "splat", croupier: "astonished" },
};

const forfeitOf = (view: View) => view.forfeit as Forfeit;

export const FORFEIT: Act = {
  direct({ view }) {
    const step = stepOf(forfeitOf(view));
    return {
      cast: [{ seat: forfeitOf(view).seat, mark: "alone", mood: FACES[step] }],
      light: STEPS[step].light,
      behind: step === "splat" && (
        <div class="tv-splash">
          <Splash />
        </div>
      ),
    };
  },
  Scene: ({ show }) => <Service key={show.view.turn} view={show.view} />,
};

/** Mounted once a forfeit. */
function Service({ view }: { view: View }) {
  const forfeit = forfeitOf(view);
  const step = stepOf(forfeit);
  const dishes = served(view, forfeit);
  const { headline, detail } = narrateForfeit(view, forfeit);
  const width = Math.min(ROW.widest, ROW.width / dishes.length);
  const xOf = (dish: number) =>
    ROW.middle + (dishes.indexOf(dish) - (dishes.length - 1) / 2) * width;
  const isOpen = step === "empty" || step === "splat";

  return (
    <section class="tv-forfeit" data-step={step}>
      <div class="tv-waiter">
        <Croupier mood={STEPS[step].croupier} />
      </div>
      <Fit key={isOpen} as="h2" class="tv-forfeit-headline tv-one-line shout">
        {named(headline)}
      </Fit>
      <Fit class="tv-forfeit-detail">{named(detail)}</Fit>
      {forfeit.dish === null ? (
        <>
          <p class="tv-odds shout">{oddsText(dishes.length)}</p>
          <Countdown view={view} />
          <div class="tv-trolley">
            {dishes.map((dish) => (
              <div style={{ left: `${xOf(dish) - width / 2}rem`, fontSize: `${width / 10}rem` }}>
                <Dish mark={dish + 1} />
              </div>
            ))}
          </div>
        </>
      ) : (
        <div
          class="tv-picked"
          style={{
            "--from": `translateX(${xOf(forfeit.dish) - LIFTED_X}rem) scale(${width / 26})`,
          }}
        >
          <LiftedDish key={isHalted(view)} view={view} step={step} />
        </div>
      )}
    </section>
  );
}
