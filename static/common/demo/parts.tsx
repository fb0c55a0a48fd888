// What every demonstration is made of. It is 50 by 41 units, with three players behind the felt.
// Pictures carry it, and the words are a caption and a voice.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { CardBack, CardFace } from "../art/card";
import { Character } from "../art/character";
import type { MoodName } from "../art/moods";
import type { Sound } from "../audio/effects";
import { playSound } from "../audio/speaker";
import { speak, stopSpeaking } from "../audio/speech";
import type { Rules, View } from "../generated/types";
import { units } from "../table/flights";
import { t } from "../text/i18n";
import { callWord, rankMark } from "../text/words";
import { Fit } from "../ui/fit";
import { classes } from "../ui/helpers";
import { useRedrawIn } from "../ui/hooks";
import { PLAYERS } from "./script";
import "../table/table.css";
import "./demo.css";

export type Point = { x: number; y: number };
export type Play = {
  lesson: string;
  seat: number;
  rank: string;
  cards: string[];
  lie: boolean;
  caller: number | null;
};
export type Moment = {
  turn: Play;
  step: string;
  index: number;
  pile: number;
  atMs: number;
  endMs: number;
};

export const SEATS_X = [9, 25, 41];
export const HAND_Y = 19.6;
const PILE = { x: 25, y: 28.2 };
/** Clear of the middle player's claim. */
const TURNED_OVER = { x: PILE.x, y: 21.2 };
const SOUNDS: Record<string, Sound> = { look: "flip", say: "play", call: "challenge", win: "win" };

/**
 * The frame that is due, and how far into it the demonstration is.
 * @param view While `demo_ms` is not null.
 * @param sounds For this game's own steps.
 */
export function useFrame<F extends Moment>(view: View, frames: F[], sounds: Record<string, Sound>) {
  const goneMs = (view.demo_ms || 0) + performance.now() - view.receivedAt;
  const frame = frames.find(({ endMs }) => goneMs < endMs) || frames[frames.length - 1];
  const { turn, step, atMs, endMs } = frame;
  useRedrawIn(goneMs < endMs ? endMs - goneMs : null);
  useEffect(() => playSound(sounds[step] || SOUNDS[step] || (turn.lie ? "lie" : "truth")), [endMs]);
  return { frame, goneMs: goneMs - atMs };
}

export function Theatre({
  view,
  frame: { turn, step, index },
  frames,
  words,
  children,
}: {
  view: View;
  frame: Moment;
  frames: Moment[];
  words: string;
  children: ComponentChildren;
}) {
  useEffect(() => {
    if (view.show.voice) speak(words, { nameless: true });
  }, [words]);
  useEffect(() => stopSpeaking, []);
  return (
    <section class="demo" aria-label={t("demo.title")} data-lesson={turn.lesson} data-step={step}>
      <div class="demo-stage" aria-hidden="true">
        <div class="demo-felt" />
        {children}
      </div>
      <div class="demo-words" aria-live="polite">
        <Fit as="h1" key={words}>
          {words}
        </Fit>
      </div>
      <div class="demo-progress" aria-hidden="true">
        {Array.from({ length: frames[frames.length - 1].index + 1 }, (_, each) => (
          <i class={classes(each <= index && "demo-reached")} />
        ))}
      </div>
    </section>
  );
}

export function Player({
  frame: { turn, step },
  seat,
  mood,
  rules,
  children,
}: {
  frame: Moment;
  seat: number;
  mood: MoodName;
  rules: Rules;
  children?: ComponentChildren;
}) {
  const claims = seat === turn.seat && ["say", "prove", "call", "show"].includes(step);
  const calls = seat === turn.caller && ["call", "show"].includes(step);
  return (
    <div class="demo-player" style={{ left: units(SEATS_X[seat]) }}>
      <div class="table-face" key={mood}>
        <Character character={PLAYERS[seat]} mood={mood} />
      </div>
      {claims && (
        <p class="demo-bubble shout">
          {turn.cards.map(() => (
            <b>{rankMark(turn.rank)}</b>
          ))}
        </p>
      )}
      {calls && (
        <div class="demo-bubble demo-call">
          <Fit class="shout">{callWord(rules)}</Fit>
        </div>
      )}
      {children}
    </div>
  );
}

/** The pile and the play. Mounted once a turn, so that its cards glide from place to place. */
export function Cards({
  frame: { turn, step, pile },
  takenTo,
}: {
  frame: Moment;
  takenTo?: Point | false;
}) {
  const faceUp = step === "look" || step === "show";
  const gone = Boolean(takenTo);
  const onPile = takenTo || PILE;
  const inView = step === "look" ? { x: SEATS_X[turn.seat], y: HAND_Y } : TURNED_OVER;
  const played = faceUp ? inView : onPile;
  const corner = { left: units(played.x + turn.cards.length * 2.9), top: units(played.y - 2.6) };

  return (
    <>
      {Array.from({ length: pile }, (_, index) => (
        <Card {...{ ...onPile, gone }} tilt={index * 50 - 70} />
      ))}
      {turn.cards.map((card, index) => {
        const x = played.x + (index - (turn.cards.length - 1) / 2) * (faceUp ? 5.8 : 1.6);
        return <Card {...{ x, gone }} y={played.y} card={faceUp && card} />;
      })}
      {faceUp && (
        <svg
          key={step}
          class="demo-mark"
          data-lie={turn.lie}
          viewBox="-12 -12 24 24"
          style={corner}
        >
          <circle r="11" />
          <path d={turn.lie ? "M-5 -5L5 5M5 -5L-5 5" : "M-6 0L-2 5L6 -5"} />
        </svg>
      )}
      <p class="demo-due shout">
        <b>{rankMark(turn.rank)}</b>
      </p>
    </>
  );
}

export function Card({
  x,
  y,
  tilt = 0,
  card,
  gone,
}: {
  x: number;
  y: number;
  tilt?: number;
  card?: string | false;
  gone?: boolean;
}) {
  const transform = `translate(${units(x)}, ${units(y)}) rotate(${tilt}deg) scale(${gone ? 0.3 : 1})`;
  return (
    <div class="demo-card" style={{ transform, opacity: gone ? 0 : 1 }}>
      {card ? <CardFace card={card} face="column" /> : <CardBack />}
    </div>
  );
}
