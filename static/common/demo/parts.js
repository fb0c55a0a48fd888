// What every demonstration is made of. It is 50 by 41 units, with three players behind the felt.
// Pictures carry it, and the words are a caption and a voice.

import { CardBack, CardFace } from "../art/card.js";
import { Character } from "../art/character.js";
import { playSound } from "../audio/speaker.js";
import { speak, stopSpeaking } from "../audio/speech.js";
import { units } from "../table/journey.js";
import { t } from "../text/i18n.js";
import { callWord, rankMark } from "../text/words.js";
import { Fit } from "../ui/fit.js";
import { classes, html, useEffect } from "../ui/preact.js";
import { useRedrawIn } from "../ui/redraw.js";
import { PLAYERS } from "./script.js";

/** @import { Rules, View } from "../link/view" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{lesson: string, seat: number, rank: string, cards: string[], lie: boolean, caller: number | null}} Play */
/** @typedef {{turn: Play, step: string, index: number, pile: number, atMs: number, endMs: number}} Moment */

export const SEATS_X = [9, 25, 41];
export const HAND_Y = 19.6;
const PILE = { x: 25, y: 28.2 };
/** Clear of the middle player's claim. */
const TURNED_OVER = { x: PILE.x, y: 21.2 };
/** @type {Record<string, string>} */
const SOUNDS = { look: "flip", say: "play", call: "challenge", win: "win" };

/**
 * The frame that is due, and how far into it the demonstration is.
 * @template {Moment} F
 * @param {View} view While `demo_ms` is not null.
 * @param {F[]} frames
 * @param {Record<string, string>} sounds For this game's own steps.
 */
export function useFrame(view, frames, sounds) {
  const goneMs = (view.demo_ms || 0) + performance.now() - view.receivedAt;
  const frame = frames.find(({ endMs }) => goneMs < endMs) || frames[frames.length - 1];
  const { turn, step, atMs, endMs } = frame;
  useRedrawIn(goneMs < endMs ? endMs - goneMs : null);
  useEffect(() => playSound(sounds[step] || SOUNDS[step] || (turn.lie ? "lie" : "truth")), [endMs]);
  return { frame, goneMs: goneMs - atMs };
}

/** @param {{view: View, frame: Moment, turns: unknown[], words: string, children: unknown}} props */
export function Theatre({ view, frame: { turn, step, index }, turns, words, children }) {
  useEffect(() => {
    if (view.show.voice) speak(words);
  }, [words]);
  useEffect(() => stopSpeaking, []);
  return html`<section class="demo" aria-label=${t("demo.title")} data-lesson=${turn.lesson} data-step=${step}>
    <div class="demo-stage" aria-hidden="true"><div class="demo-felt" />${children}</div>
    <div class="demo-words" aria-live="polite"><${Fit} as="h1" key=${words}>${words}<//></div>
    <div class="demo-progress" aria-hidden="true">
      ${turns.map((_, each) => html`<i class=${classes(each <= index && "demo-reached")} />`)}
    </div>
  </section>`;
}

/** @param {{frame: Moment, seat: number, mood: string, rules: Rules, children?: unknown}} props */
export function Player({ frame: { turn, step }, seat, mood, rules, children }) {
  const claims = seat === turn.seat && ["say", "prove", "call", "show"].includes(step);
  const calls = seat === turn.caller && ["call", "show"].includes(step);
  return html`<div class="demo-player" style=${{ left: units(SEATS_X[seat]) }}>
    <div class="table-face" key=${mood}><${Character} character=${PLAYERS[seat]} mood=${mood} /></div>
    ${
      claims &&
      html`<p class="demo-bubble shout">${turn.cards.map(() => html`<b>${rankMark(turn.rank)}</b>`)}</p>`
    }
    ${calls && html`<div class="demo-bubble demo-call"><${Fit} class="shout">${callWord(rules)}<//></div>`}
    ${children}
  </div>`;
}

/**
 * The pile and the play. Mounted once a turn, so that its cards glide from place to place.
 * @param {{frame: Moment, takenTo?: Point | false}} props
 */
export function Cards({ frame: { turn, step, pile }, takenTo }) {
  const faceUp = step === "look" || step === "show";
  const gone = Boolean(takenTo);
  const onPile = takenTo || PILE;
  const inView = step === "look" ? { x: SEATS_X[turn.seat], y: HAND_Y } : TURNED_OVER;
  const played = faceUp ? inView : onPile;
  const corner = { left: units(played.x + turn.cards.length * 2.9), top: units(played.y - 2.6) };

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
      html`<svg key=${step} class="demo-mark" data-lie=${turn.lie} viewBox="-12 -12 24 24" style=${corner}>
        <circle r="11" /><path d=${turn.lie ? "M-5 -5L5 5M5 -5L-5 5" : "M-6 0L-2 5L6 -5"} />
      </svg>`
    }
    <p class="demo-due shout"><b>${rankMark(turn.rank)}</b></p>`;
}

/** @param {{x: number, y: number, tilt?: number, card?: string | false, gone?: boolean}} props */
export function Card({ x, y, tilt = 0, card, gone }) {
  const transform = `translate(${units(x)}, ${units(y)}) rotate(${tilt}deg) scale(${gone ? 0.3 : 1})`;
  return html`<div class="demo-card" style=${{ transform, opacity: gone ? 0 : 1 }}>
    ${card ? html`<${CardFace} card=${card} face="column" />` : html`<${CardBack} />`}
  </div>`;
}
