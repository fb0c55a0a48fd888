// The demonstration of the table's game. A game of shedding cards is shown here.

import { CardFace } from "../art/card.js";
import { Flights, GIFT_LEAD_MS, payback } from "../table/flights.js";
import { SweptPile } from "../table/pile.js";
import { hasText, t } from "../text/i18n.js";
import { callWord, claimText, rankPlural } from "../text/words.js";
import { lazy } from "../ui/lazy.js";
import { html } from "../ui/preact.js";
import { Cards, Player, SEATS_X, Theatre, useFrame } from "./parts.js";
import { PLAYERS, framesOf, takerOf, turnsOf } from "./script.js";

/** @import { Rules, View } from "../link/view" */
/** @import { Frame } from "./script.js" */

const FACE_Y = 5;
/** The broom comes once the taker has had their share. */
const BROOM_AT_MS = 700;
const SETTLING = ["take", "pay"];
const SOUNDS = { prove: "turn", take: "sweep", pay: "payback" };

const Showdown = lazy(() => import("./showdown.js").then((module) => module.ShowdownDemo), {
  styles: ["common/demo/showdown.css"],
  text: ["showdown-teaching"],
});

/** @param {{view: View}} props While `demo_ms` is not null. */
export const Demo = ({ view }) =>
  html`<${view.rules.game === "showdown" ? Showdown : Shedding} view=${view} />`;

/** @param {{view: View}} props */
function Shedding({ view }) {
  const { rules } = view;
  const turns = turnsOf(rules, view.decks);
  const { frame, goneMs } = useFrame(view, framesOf(turns, rules), SOUNDS);
  const { turn, step, index, endMs } = frame;
  const takenTo = SETTLING.includes(step) && { x: SEATS_X[takerOf(turn) || 0], y: FACE_Y };
  const showsProof = turn.proof.length > 0 && (step === "prove" || step === "call");

  return html`<${Theatre} ...${{ view, frame, turns }} words=${narration(frame, rules)}>
    ${PLAYERS.map(
      (_, seat) => html`<${Player} ...${{ frame, seat, rules }} mood=${moodOf(frame, seat)}>
        <${Gain} gain=${gainOf(frame, seat)} />
      <//>`,
    )}
    ${step !== "win" && html`<${Cards} key=${index} frame=${frame} takenTo=${takenTo} />`}
    ${showsProof && html`<${Proof} cards=${turn.proof} />`}
    <${Afterwards} key=${endMs} frame=${frame} goneMs=${goneMs} />
  <//>`;
}

/**
 * One sentence often covers several steps, so that a slow reader or voice can finish it.
 * @type {(frame: Frame, rules: Rules) => string}
 */
function narration({ turn, step }, rules) {
  const { lesson, rank, cards, proof, caller } = turn;
  const values = {
    ranks: rankPlural(rank),
    claim: claimText(cards.length, rank),
    call: callWord(rules),
    held: proof.length,
    count: proof.length + cards.length - 1,
  };
  if (step === "win") return t("demo.goal");
  if (step === "pay") return t("demo.pays", { count: turn.pays });
  const later = caller === null ? ["say"] : proof.length ? ["call", "show"] : ["show", "take"];
  if (later.includes(step) && lesson === "caught" && rules.pickup) {
    return t("demo.caught.then.pickup", { most: rules.pickup });
  }
  if (later.includes(step)) return t(`demo.${lesson}.then`, values);
  const forTheseRules = `demo.${lesson}.${rules.order}`;
  return t(hasText(forTheseRules) ? forTheseRules : `demo.${lesson}`, values);
}

/** @param {{gain: number}} props */
function Gain({ gain }) {
  if (gain < 0) return html`<p class="demo-bubble demo-relief shout">−${-gain}</p>`;
  return gain > 0 && html`<p key=${gain} class="demo-bubble demo-call shout">+${gain}</p>`;
}

/** @type {(frame: Frame, seat: number) => number} How many cards a call has added to a hand so far. */
function gainOf({ turn, step, pile, swept }, seat) {
  if (!SETTLING.includes(step)) return 0;
  const paid = step === "pay" ? turn.pays : 0;
  if (seat === takerOf(turn)) return pile + turn.cards.length - swept + paid;
  return seat === turn.caller ? -paid : 0;
}

/** @param {{frame: Frame, goneMs: number}} props Mounted once a frame. */
function Afterwards({ frame: { turn, step, swept }, goneMs }) {
  if (step === "take" && swept > 0) {
    return html`<div class="demo-swept"><${SweptPile} count=${swept} atMs=${BROOM_AT_MS} goneMs=${goneMs} /></div>`;
  }
  if (step !== "pay" || turn.caller === null) return null;
  const [from, to] = [turn.caller, turn.seat].map((seat) => ({ x: SEATS_X[seat], y: FACE_Y + 8 }));
  return html`<${Flights} flights=${payback(turn.pays, from, to, GIFT_LEAD_MS)} goneMs=${goneMs} />`;
}

/** @type {(frame: Frame, seat: number) => string} */
function moodOf({ turn, step }, seat) {
  if (step === "win") return seat === turn.seat ? "winning" : "calm";
  if (step === "show" || SETTLING.includes(step)) {
    if (seat === takerOf(turn)) return "caught";
    if (seat === turn.caller) return "sly";
  }
  if (seat === turn.seat) return turn.lie ? "sly" : "cleared";
  if (seat === turn.caller && (step === "call" || step === "prove")) return "glaring";
  return turn.lesson === "through" && step === "say" ? "asleep" : "calm";
}

/** @param {{cards: string[]}} props */
const Proof = ({ cards }) => html`<div class="demo-proof" data-many=${cards.length > 4}>
  ${cards.map((card) => html`<div><${CardFace} card=${card} face="column" /></div>`)}
</div>`;
