// The demonstration: 50 by 41 units. Pictures carry it, and the words are a caption and a voice.

import { CardBack, CardFace } from "../art/card.js";
import { Character } from "../art/character.js";
import { playSound } from "../audio/speaker.js";
import { speak, stopSpeaking } from "../audio/speech.js";
import { Flights, GIFT_LEAD_MS, payback } from "../table/flights.js";
import { SweptPile } from "../table/pile.js";
import { units } from "../table/journey.js";
import { hasText, t } from "../text/i18n.js";
import { callWord, claimText, rankMark, rankPlural } from "../text/words.js";
import { Fit } from "../ui/fit.js";
import { classes, html, useEffect } from "../ui/preact.js";
import { useRedrawIn } from "../ui/redraw.js";
import { PLAYERS, framesOf, takerOf, turnsOf } from "./script.js";

/** @import { Rules, View } from "../link/view" */
/** @import { Frame } from "./script.js" */

const SEATS_X = [9, 25, 41];
const HAND_Y = 19.6;
const PILE = { x: 25, y: 28.2 };
const FACE_Y = 5;
/** The broom comes once the taker has had their share. */
const BROOM_AT_MS = 700;
const SETTLING = ["take", "pay"];
/** @type {Record<string, string>} */
const SOUNDS = {
  look: "flip",
  say: "play",
  prove: "turn",
  call: "challenge",
  take: "sweep",
  pay: "payback",
  win: "win",
};

/** @param {{view: View}} props While `demo_ms` is not null. */
export function Demo({ view }) {
  const turns = turnsOf(view.rules, view.decks);
  const frames = framesOf(turns, view.rules);
  const goneMs = (view.demo_ms || 0) + performance.now() - view.receivedAt;
  const frame = frames.find(({ endMs }) => goneMs < endMs) || frames[frames.length - 1];
  const { turn, step, index, endMs } = frame;
  const words = narration(frame, view.rules);
  useRedrawIn(goneMs < endMs ? endMs - goneMs : null);
  useEffect(() => playSound(SOUNDS[step] || (turn.lie ? "lie" : "truth")), [endMs]);
  useEffect(() => {
    if (view.show.voice) speak(words);
  }, [words]);
  useEffect(() => stopSpeaking, []);

  return html`<section class="demo" aria-label=${t("demo.title")} data-lesson=${turn.lesson} data-step=${step}>
    <div class="demo-stage" aria-hidden="true">
      <div class="demo-felt" />
      ${PLAYERS.map((_, seat) => html`<${Player} frame=${frame} seat=${seat} rules=${view.rules} />`)}
      ${step !== "win" && html`<${Cards} key=${index} frame=${frame} />`}
      <${Afterwards} key=${endMs} frame=${frame} goneMs=${goneMs - frame.atMs} />
    </div>
    <div class="demo-words" aria-live="polite"><${Fit} as="h1" key=${words}>${words}<//></div>
    <div class="demo-progress" aria-hidden="true">
      ${turns.map((_, each) => html`<i class=${classes(each <= index && "demo-reached")} />`)}
    </div>
  </section>`;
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

/** @param {{frame: Frame, seat: number, rules: Rules}} props */
function Player({ frame, seat, rules }) {
  const { turn, step } = frame;
  const claims = seat === turn.seat && ["say", "prove", "call", "show"].includes(step);
  const calls = seat === turn.caller && ["call", "show"].includes(step);
  const mood = moodOf(frame, seat);
  const gain = gainOf(frame, seat);
  return html`<div class="demo-player" style=${{ left: units(SEATS_X[seat]) }}>
    <div class="table-face" key=${mood}><${Character} character=${PLAYERS[seat]} mood=${mood} /></div>
    ${
      claims &&
      html`<p class="demo-bubble shout">${turn.cards.map(() => html`<b>${rankMark(turn.rank)}</b>`)}</p>`
    }
    ${calls && html`<div class="demo-bubble demo-call"><${Fit} class="shout">${callWord(rules)}<//></div>`}
    ${gain > 0 && html`<p key=${gain} class="demo-bubble demo-call shout">+${gain}</p>`}
    ${gain < 0 && html`<p class="demo-bubble demo-relief shout">−${-gain}</p>`}
  </div>`;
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

/** @param {{frame: Frame}} props Mounted once a turn, so that its cards glide from place to place. */
function Cards({ frame }) {
  const { turn, step, pile } = frame;
  const taker = { x: SEATS_X[takerOf(turn) || 0], y: FACE_Y };
  const faceUp = step === "look" || step === "show";
  const gone = SETTLING.includes(step);
  const onPile = gone ? taker : PILE;
  const played = faceUp ? { x: step === "look" ? SEATS_X[turn.seat] : PILE.x, y: HAND_Y } : onPile;
  const showsProof = turn.caller !== null && (step === "prove" || step === "call");

  return html`${Array.from(
    { length: pile },
    (_, index) => html`<${Card} ...${{ ...onPile, gone }} tilt=${index * 50 - 70} />`,
  )}
    ${turn.cards.map((card, index) => {
      const x = played.x + (index - (turn.cards.length - 1) / 2) * (faceUp ? 5.8 : 1.6);
      return html`<${Card} ...${{ x, gone }} y=${played.y} card=${faceUp && card} />`;
    })}
    ${
      faceUp &&
      html`<svg key=${step} class="demo-mark" data-lie=${turn.lie} viewBox="-12 -12 24 24" style=${markAt(frame, played)}>
        <circle r="11" /><path d=${turn.lie ? "M-5 -5L5 5M5 -5L-5 5" : "M-6 0L-2 5L6 -5"} />
      </svg>`
    }
    <p class="demo-due shout"><b>${rankMark(turn.rank)}</b></p>
    ${showsProof && turn.proof.length > 0 && html`<${Proof} cards=${turn.proof} />`}`;
}

/** @type {(frame: Frame, at: {x: number, y: number}) => object} At the corner of the cards. */
const markAt = ({ turn }, { x, y }) => ({
  left: units(x + turn.cards.length * 2.9),
  top: units(y - 2.6),
});

/** @param {{x: number, y: number, tilt?: number, card?: string | false, gone: boolean}} props */
function Card({ x, y, tilt = 0, card, gone }) {
  const transform = `translate(${units(x)}, ${units(y)}) rotate(${tilt}deg) scale(${gone ? 0.3 : 1})`;
  return html`<div class="demo-card" style=${{ transform, opacity: gone ? 0 : 1 }}>
    ${card ? html`<${CardFace} card=${card} face="column" />` : html`<${CardBack} />`}
  </div>`;
}

/** @param {{cards: string[]}} props */
const Proof = ({ cards }) => html`<div class="demo-proof" data-many=${cards.length > 4}>
  ${cards.map((card) => html`<div><${CardFace} card=${card} face="column" /></div>`)}
</div>`;
