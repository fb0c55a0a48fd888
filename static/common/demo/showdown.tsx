// Showdown's demonstration.

import { Dish, Splash } from "../art/dishes";
import type { MoodName } from "../art/moods";
import type { Sound } from "../audio/effects";
import type { Lesson, View } from "../generated/types";
import { CLEARING_MS, Lifted } from "../reveal/lid";
import { units } from "../table/flights";
import { keyIn, t } from "../text/i18n";
import { callWord, claimText, rankPlural } from "../text/words";
import { Card, Cards, HAND_Y, Player, SEATS_X, Theatre, useFrame } from "./parts";
import { PLAYERS } from "./script";
import { DISHES, FIRST_HAND, framesOf, type Frame, type Turn } from "./showdown-script";
import "./showdown.css";

const FORFEIT = ["dishes", "lifting", "empty", "pie", "splat"];
const SOUNDS: Record<string, Sound> = {
  deal: "flip",
  decide: "turn",
  dishes: "trolley",
  lifting: "creak",
  empty: "phew",
  pie: "spring",
  splat: "splat",
};
const DISH_STEP = 7.4;

/** While `demo_ms` is not null. */
export function ShowdownDemo({ view, lesson }: { view: View; lesson: Lesson }) {
  const { rules } = view;
  const frames = framesOf(lesson);
  const { frame } = useFrame(view, frames, SOUNDS);
  const { turn, step, index, line } = frame;
  const isOfADuel = view.next_players === 2 && (line === "pie" || line === "goal");
  const words = t(keyIn("showdown.demo", isOfADuel ? `duel.${line}` : line), {
    ranks: rankPlural(turn.rank),
    claim: claimText(turn.cards.length, turn.rank),
    call: callWord(rules),
  });
  const isForfeit = FORFEIT.includes(step);

  return (
    <Theatre {...{ view, frame, frames, words }}>
      {step === "splat" && (
        <div class="demo-splash" style={{ left: units(SEATS_X[loserOf(turn)]) }}>
          <Splash />
        </div>
      )}
      {PLAYERS.map((_, seat) => (
        <Player {...{ frame, seat, rules }} mood={moodOf(frame, seat)}>
          {step === "decide" && seat === turn.seat + 1 && (
            <p class="demo-bubble shout">
              <b>?</b>
            </p>
          )}
        </Player>
      ))}
      {step === "deal" &&
        FIRST_HAND.map((card, place) => <Card x={6 + place * 5.8} y={HAND_Y - 1.5} card={card} />)}
      {step !== "win" && !isForfeit && <Cards key={index} frame={frame} />}
      {isForfeit && <Dishes frame={frame} />}
    </Theatre>
  );
}

/** Whoever was wrong. */
const loserOf = ({ lie, seat, caller }: Turn) => (lie || caller === null ? seat : caller);

function moodOf({ turn, step }: Frame, seat: number): MoodName {
  if (step === "win") return seat === turn.seat ? "winning" : "pied";
  if (step === "deal") return "calm";
  if (step === "show" || FORFEIT.includes(step)) {
    if (seat !== loserOf(turn)) return seat === turn.seat || seat === turn.caller ? "sly" : "calm";
    if (step === "splat") return "pied";
    if (step === "empty") return "cleared";
    return step === "lifting" ? "wincing" : "caught";
  }
  if (seat === turn.seat) return turn.lie ? "sly" : "cleared";
  return seat === turn.seat + 1 && (step === "decide" || step === "call") ? "glaring" : "calm";
}

/** The loser's, with the one that is picked out in front of them. */
function Dishes({ frame }: { frame: Frame }) {
  const { turn, step } = frame;
  return Array.from({ length: DISHES }, (_, dish) => {
    const isPicked = dish === turn.dish && step !== "dishes";
    const [x, y] = isPicked
      ? [SEATS_X[loserOf(turn)], 19.4]
      : [25 + (dish - (DISHES - 1) / 2) * DISH_STEP, 28.4];
    const transform = `translate(${units(x)}, ${units(y)}) scale(${isPicked ? 1 : 0.66})`;
    return (
      <div class="demo-dish" style={{ transform }}>
        {isPicked ? <Picked frame={frame} /> : <Dish />}
      </div>
    );
  });
}

function Picked({ frame: { step, atMs, endMs } }: { frame: Frame }) {
  const whole = { animationDuration: `${endMs - atMs}ms` };
  const rising = step === "lifting" ? whole : { animationDuration: `${CLEARING_MS}ms` };
  return <Lifted step={step} rising={rising} flying={whole} />;
}
