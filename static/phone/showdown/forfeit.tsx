// The forfeit on a phone: the loser's dishes, which on their own phone are buttons, and then the lid.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Character, colourOf } from "../../common/art/character";
import { Croupier } from "../../common/art/croupier";
import { Dish, Splash } from "../../common/art/dishes";
import type { Forfeit as Owed } from "../../common/generated/types";
import { FACES, LiftedDish, oddsText } from "../../common/reveal/lid";
import { served, stepOf } from "../../common/store/forfeit";
import { isHalted } from "../../common/store/timer";
import { t } from "../../common/text/i18n";
import { Fill } from "../../common/ui/fit";
import { useBox } from "../../common/ui/hooks";
import { useDevice } from "../device/device";
import { useSettled } from "../../common/ui/taps";
import { buzz } from "../device/vibration";
import { Countdown } from "../game/banner";
import { Frame } from "../game/frame";
import { story } from "../game/headline";
import { may } from "../game/moves";
import type { Guest, Joined } from "../types";

/** The scene's size in em, upright and on its side. */
const SCENES = { tall: { width: 20, height: 23 }, wide: { width: 30, height: 15 } };
const SPLAT = { buzzMs: [500], colour: "var(--cream)", pulses: 1 };

/** Mounted once a forfeit. */
export function Forfeit({ phone }: { phone: Joined }) {
  const { view, sharers } = phone;
  const status = sharers
    ? t("sharing.status", { count: sharers.length })
    : t("showdown.round", { number: view.round });
  return (
    <Frame
      phone={phone}
      kind="forfeit"
      story={story(phone)}
      bar={{ status }}
      middle={<Scene phone={phone} forfeit={view.forfeit!} />}
    />
  );
}

function Scene({ phone, forfeit }: { phone: Joined; forfeit: Owed }) {
  const { view } = phone;
  const { name, character } = view.seats[forfeit.seat];
  const step = stepOf(forfeit);
  const dishes = served(view, forfeit);
  const { ref, box } = useBox();
  const shape = box.width > 1.4 * box.height ? "wide" : "tall";
  const unit = Math.min(box.width / SCENES[shape].width, box.height / SCENES[shape].height);
  const { prefers } = useDevice();
  const loser = phone.everyone.find((each) => each.view.you.seat === forfeit.seat);
  useLayoutEffect(() => {
    if (loser && step === "splat") buzz(SPLAT, prefers);
  }, [step]);

  return (
    <div class="service" ref={ref} data-step={step} data-shape={shape} data-held={isHalted(view)}>
      <div class="service-scene" style={{ fontSize: `${unit}px` }}>
        {step === "splat" && (
          <div class="service-splash">
            <Splash />
          </div>
        )}
        <div class="service-loser">
          <Character character={character} mood={FACES[step]} />
          {step === "choosing" && (
            <p class="shout" style={{ color: colourOf(character) }}>
              <bdi>{name}</bdi>
            </p>
          )}
        </div>
        {forfeit.dish === null ? (
          <>
            <p class="service-odds shout">
              <Fill>{oddsText(dishes.length)}</Fill>
            </p>
            <div class="service-waiter">
              <Croupier />
            </div>
            <Dishes dishes={dishes} loser={loser} />
            <div class="guess-clock">
              <Countdown view={view} />
            </div>
          </>
        ) : (
          <div class="service-picked">
            <LiftedDish key={isHalted(view)} view={view} step={step} />
          </div>
        )}
      </div>
    </div>
  );
}

/** With a `loser`, they are on this phone. */
function Dishes({ dishes, loser }: { dishes: number[]; loser?: Guest }) {
  // They come up by themselves, perhaps under a thumb that was on its way to something else.
  const settled = useSettled();
  const [picked, setPicked] = useState<number | null>(null);
  const isSending = useRef(false);
  const mayLift = loser !== undefined && may(loser, "lift");

  /** The first tap stands, however slow the answer. */
  async function lift(dish: number) {
    if (!loser || !mayLift || !settled || isSending.current) return;
    isSending.current = true;
    setPicked(dish);
    if (await loser.send({ do: "lift", turn: loser.view.turn, dish })) return;
    isSending.current = false;
    setPicked(null);
  }

  return (
    <div class="service-dishes" data-count={dishes.length}>
      {dishes.map((dish) =>
        loser ? (
          <button
            aria-label={t("showdown.dish", { number: dish + 1 })}
            aria-disabled={!mayLift || !settled || picked !== null}
            aria-pressed={picked === dish}
            onClick={() => lift(dish)}
          >
            <Dish mark={dish + 1} />
          </button>
        ) : (
          <div>
            <Dish mark={dish + 1} />
          </div>
        ),
      )}
    </div>
  );
}
