// The demonstration of the table's game. A game of shedding cards is shown here.

import { CardFace } from "../art/card";
import type { MoodName } from "../art/moods";
import { gameFor } from "../games/games";
import type { Lesson, Rules, View } from "../generated/types";
import { Flights, GIFT_LEAD_MS, payback } from "../table/flights";
import { SweptPile } from "../table/pile";
import { hasText, keyIn, t } from "../text/i18n";
import { callWord, claimText, rankPlural } from "../text/words";
import { Cards, Player, SEATS_X, Theatre, useFrame } from "./parts";
import { PLAYERS, framesOf, takerOf, turnsOf, type Frame } from "./script";
import { ShowdownDemo } from "./showdown";

const FACE_Y = 5;
/** The broom comes once the taker has had their share. */
const BROOM_AT_MS = 700;
const SETTLING = ["take", "pay"];
const SOUNDS = { prove: "turn", take: "sweep", pay: "payback" } as const;

/** While `demo_ms` is not null. */
export function Demo({ view }: { view: View }) {
  const Game = view.rules.game === "showdown" ? ShowdownDemo : Shedding;
  return view.lesson && <Game view={view} lesson={view.lesson} />;
}

function Shedding({ view, lesson }: { view: View; lesson: Lesson }) {
  const { rules } = view;
  const frames = framesOf(turnsOf(rules, view.decks), rules, lesson);
  const { frame, goneMs } = useFrame(view, frames, SOUNDS);
  const { turn, step, index, endMs } = frame;
  const takenTo = SETTLING.includes(step) && { x: SEATS_X[takerOf(turn) || 0], y: FACE_Y };
  const showsProof = turn.proof.length > 0 && (step === "prove" || step === "call");

  return (
    <Theatre {...{ view, frame, frames }} words={narration(frame, rules, lesson)}>
      {PLAYERS.map((_, seat) => (
        <Player {...{ frame, seat, rules }} mood={moodOf(frame, seat)}>
          <Gain gain={gainOf(frame, seat)} />
        </Player>
      ))}
      {step !== "win" && <Cards key={index} frame={frame} takenTo={takenTo} />}
      {showsProof && <Proof cards={turn.proof} />}
      <Afterwards key={endMs} frame={frame} goneMs={goneMs} />
    </Theatre>
  );
}

/** One sentence often covers several steps, so that a slow reader or voice can finish it. */
function narration({ turn, step }: Frame, rules: Rules, { differs }: Lesson): string {
  const { lesson, rank, cards, proof, caller } = turn;
  const values = {
    ranks: rankPlural(rank),
    claim: claimText(cards.length, rank),
    call: callWord(rules),
    held: proof.length,
    count: proof.length + cards.length - 1,
  };
  if (step === "win") {
    return differs && !differs.includes("game")
      ? gameFor(rules).inForce(rules).join(" · ")
      : t("demo.goal");
  }
  if (step === "pay") return t("demo.pays", { count: turn.pays });
  const later = caller === null ? ["say"] : proof.length ? ["call", "show"] : ["show", "take"];
  if (later.includes(step) && lesson === "caught" && rules.pickup) {
    return t("demo.caught.then.pickup", { most: rules.pickup });
  }
  if (later.includes(step)) return t(keyIn("demo", `${lesson}.then`), values);
  const forTheseRules = `demo.${lesson}.${rules.order}`;
  return t(hasText(forTheseRules) ? forTheseRules : keyIn("demo", lesson), values);
}

function Gain({ gain }: { gain: number }) {
  if (gain < 0) return <p class="demo-bubble demo-relief shout">−{-gain}</p>;
  return (
    gain > 0 && (
      <p key={gain} class="demo-bubble demo-call shout">
        +{gain}
      </p>
    )
  );
}

/** How many cards a call has added to a hand so far. */
function gainOf({ turn, step, pile, swept }: Frame, seat: number): number {
  if (!SETTLING.includes(step)) return 0;
  const paid = step === "pay" ? turn.pays : 0;
  if (seat === takerOf(turn)) return pile + turn.cards.length - swept + paid;
  return seat === turn.caller ? -paid : 0;
}

/** Mounted once a frame. */
function Afterwards({ frame: { turn, step, swept }, goneMs }: { frame: Frame; goneMs: number }) {
  if (step === "take" && swept > 0) {
    return (
      <div class="demo-swept">
        <SweptPile count={swept} atMs={BROOM_AT_MS} goneMs={goneMs} />
      </div>
    );
  }
  if (step !== "pay" || turn.caller === null) return null;
  const [from, to] = [turn.caller, turn.seat].map((seat) => ({ x: SEATS_X[seat], y: FACE_Y + 8 }));
  return <Flights flights={payback(turn.pays, from, to, GIFT_LEAD_MS)} goneMs={goneMs} />;
}

function moodOf({ turn, step }: Frame, seat: number): MoodName {
  if (step === "win") return seat === turn.seat ? "winning" : "calm";
  if (step === "show" || SETTLING.includes(step)) {
    if (seat === takerOf(turn)) return "caught";
    if (seat === turn.caller) return "sly";
  }
  if (seat === turn.seat) return turn.lie ? "sly" : "cleared";
  if (seat === turn.caller && (step === "call" || step === "prove")) return "glaring";
  return turn.lesson === "through" && step === "say" ? "asleep" : "calm";
}

const Proof = ({ cards }: { cards: string[] }) => (
  <div class="demo-proof" data-many={cards.length > 4}>
    {cards.map((card) => (
      <div>
        <CardFace card={card} face="column" />
      </div>
    ))}
  </div>
);
