// The forfeit on a phone: the loser's dishes, which on their own phone are buttons, and then the lid.

import { Character, colourOf } from "../../common/art/character.js";
import { Croupier } from "../../common/art/croupier.js";
import { Dish, Splash } from "../../common/showdown/art.js";
import { LiftedDish } from "../../common/showdown/lid.js";
import { FACES, oddsText, served, stepOf } from "../../common/showdown/words.js";
import { isHalted } from "../../common/store/timer.js";
import { t } from "../../common/text/i18n.js";
import { useBox } from "../../common/ui/box.js";
import { Fill } from "../../common/ui/fit.js";
import { html, useLayoutEffect, useRef, useState } from "../../common/ui/preact.js";
import { Countdown } from "../board/banner.js";
import { Frame } from "../board/frame.js";
import { story } from "../board/headline.js";
import { useSettled } from "../device/taps.js";
import { buzz } from "../device/vibration.js";
import { may } from "../game/moves.js";

/** @import { Forfeit as Owed } from "../../common/link/view" */
/** @import { Joined } from "../phone" */

/** The scene's size in em, upright and on its side. */
const SCENES = { tall: { width: 20, height: 23 }, wide: { width: 30, height: 15 } };
const SPLAT = { buzzMs: [500], colour: "var(--cream)", pulses: 1 };

/** @param {{phone: Joined}} props Mounted once a forfeit. */
export function Forfeit({ phone }) {
  const { view, sharers } = phone;
  const status = sharers
    ? t("sharing.status", { count: sharers.length })
    : t("showdown.round", { number: view.round });
  return html`<${Frame}
    phone=${phone}
    kind="forfeit"
    story=${story(phone)}
    bar=${{ status }}
    middle=${html`<${Scene} phone=${phone} forfeit=${view.forfeit} />`}
  />`;
}

/** @param {{phone: Joined, forfeit: Owed}} props */
function Scene({ phone, forfeit }) {
  const { view } = phone;
  const { name, character } = view.seats[forfeit.seat];
  const step = stepOf(view, forfeit);
  const dishes = served(view, forfeit);
  const { ref, box } = useBox();
  const shape = box.width > 1.4 * box.height ? "wide" : "tall";
  const unit = Math.min(box.width / SCENES[shape].width, box.height / SCENES[shape].height);
  const loser = phone.everyone.find((each) => each.view.you.seat === forfeit.seat);
  useLayoutEffect(() => {
    if (loser && step === "splat") buzz(SPLAT, phone.prefers);
  }, [step]);

  return html`<div class="service" ref=${ref} data-step=${step} data-shape=${shape} data-held=${isHalted(view)}>
    <div class="service-scene" style=${{ fontSize: `${unit}px` }}>
      ${step === "splat" && html`<div class="service-splash"><${Splash} /></div>`}
      <div class="service-loser">
        <${Character} character=${character} mood=${FACES[step]} />
        ${step === "choosing" && html`<p class="shout" style=${{ color: colourOf(character) }}><bdi>${name}</bdi></p>`}
      </div>
      ${
        forfeit.dish === null
          ? html`<p class="service-odds shout"><${Fill}>${oddsText(dishes.length)}<//></p>
              <div class="service-waiter"><${Croupier} /></div>
              <${Dishes} dishes=${dishes} loser=${loser} />
              <div class="guess-clock"><${Countdown} view=${view} /></div>`
          : html`<div class="service-picked">
              <${LiftedDish} key=${isHalted(view)} view=${view} step=${step} />
            </div>`
      }
    </div>
  </div>`;
}

/** @param {{dishes: number[], loser?: Joined}} props With a `loser`, they are on this phone. */
function Dishes({ dishes, loser }) {
  // They come up by themselves, perhaps under a thumb that was on its way to something else.
  const settled = useSettled();
  const [picked, setPicked] = useState(/** @type {number | null} */ (null));
  const isSending = useRef(false);
  const mayLift = loser !== undefined && may(loser, "lift");

  /** @param {number} dish The first tap stands, however slow the answer. */
  async function lift(dish) {
    if (!loser || !mayLift || !settled || isSending.current) return;
    isSending.current = true;
    setPicked(dish);
    if (await loser.send({ do: "lift", turn: loser.view.turn, dish })) return;
    isSending.current = false;
    setPicked(null);
  }

  return html`<div class="service-dishes" data-count=${dishes.length}>
    ${dishes.map((dish) =>
      loser
        ? html`<button
            aria-label=${t("showdown.dish", { number: dish + 1 })}
            aria-disabled=${!mayLift || !settled || picked !== null}
            aria-pressed=${picked === dish}
            onClick=${() => lift(dish)}
          >
            <${Dish} mark=${dish + 1} />
          </button>`
        : html`<div><${Dish} mark=${dish + 1} /></div>`,
    )}
  </div>`;
}
