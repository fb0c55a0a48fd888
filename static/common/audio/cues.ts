// Which sound goes with which beat, and when.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { beatGone, justDealt, justOut, justRetired } from "../store/beat";
import type { Times } from "../store/call";
import { lastPlayTimes } from "../store/ending";
import { lidTimes } from "../store/forfeit";
import type { Shown } from "../store/store";
import { isHalted } from "../store/timer";
import { GIFT_LEAD_MS } from "../table/flights";
import type { Sound } from "./effects";
import { playSound } from "./speaker";

type Cue = [atMs: number, sound: Sound];

/** A sound that is later than this is dropped. */
const LATE_MS = 250;
/** A verdict's follows the redraw that shows it, which a slow TV may be late with. */
const VERDICT_LATE_MS = 1000;
/** Flips that come faster than this share a sound. */
const FLIP_GAP_MS = 70;
const RUMBLE_AT_MS = 400;
/** A lid's drum roll comes in lengths of this, so that it stops with a pause. */
const ROLL_MS = 400;
const TICKS = [3000, 2000, 1000];

export function useTableSounds(shown: Shown, online: boolean) {
  const { view } = shown;
  const running = online && !isHalted(view);
  const schedule = (due: Cue[], lateMs: number) => {
    const gone = beatGone(shown);
    const timers = due
      .filter(([at]) => running && at > gone - lateMs)
      .map(([at, sound]) => setTimeout(() => playSound(sound), at - gone));
    return () => timers.forEach(clearTimeout);
  };
  const skipped = view.recap_ms_left === 0;
  const verdict = verdictCues(shown);
  useEffect(() => schedule(cues(shown), LATE_MS), [shown.beat, running, skipped]);
  useLayoutEffect(() => schedule(verdict, VERDICT_LATE_MS), [shown.beat, running, verdict.length]);

  useEffect(() => {
    if (running && view.slow) playSound("nudge");
  }, [view.slow]);
  useEffect(() => {
    if (running && view.ready && view.claim) playSound("tick");
  }, [view.ready]);

  const people = view.seats.length + view.watchers.length;
  const heard = useRef(people);
  useEffect(() => {
    if (people > heard.current) playSound("join");
    heard.current = people;
  }, [people]);
}

function cues(shown: Shown): Cue[] {
  const { view, call } = shown;
  const total = view.ms_total || 0;
  if (call) {
    const { cards, stakes, times } = call;
    const rumble = stakes === "small" ? [] : [cue(RUMBLE_AT_MS, "rumble")];
    return [[0, "challenge"], ...rumble, ...flips(cards, times)];
  }
  const ticks = TICKS.filter((left) => left < total).map((left) => cue(total - left, "tick"));
  if (view.forfeit) {
    return view.forfeit.dish === null ? [[0, "trolley"], ...ticks] : roll(lidTimes(view).upAt);
  }
  if (view.claim) {
    if (view.table_calls) return [[0, "lastPlay"]];
    return view.last_play && !view.round ? [[0, "lastPlay"], ...ticks] : [[0, "play"]];
  }
  if (view.result) {
    const last = view.result.last_play;
    return [[0, "win"], ...(last ? flips(last.cards, lastPlayTimes(last.cards.length)) : [])];
  }
  return view.phase === "play" && shown.before && !view.ready ? [[0, openingOfTurn(shown)]] : [];
}

/** It swells until the lid is up, and is the same for any dish. */
function roll(upAt: number): Cue[] {
  const lengths = Math.floor(upAt / ROLL_MS);
  const rolls = Array.from({ length: lengths }, (_, index) =>
    cue(upAt - (lengths - index) * ROLL_MS, index < lengths / 2 ? "roll" : "loudRoll"),
  );
  return [[0, "cloche"], ...rolls, [upAt / 2, "creak"]];
}

function openingOfTurn(shown: Shown) {
  const { match, round } = shown.view;
  if (justDealt(shown)) return match?.final && (round || 1) === 1 ? "fanfare" : "deal";
  if (justRetired(shown)) return "sweep";
  if (justOut(shown)) return "win";
  return shown.view.passed.length ? "pass" : "turn";
}

/** None until the verdict has landed. */
function verdictCues({ view, call, ending }: Shown): Cue[] {
  const { reveal, result, forfeit } = view;
  if (forfeit && forfeit.pie !== null) {
    const { upAt, splatAt } = lidTimes(view);
    return forfeit.pie ? [cue(upAt, "spring"), cue(splatAt, "splat")] : [cue(upAt, "phew")];
  }
  if (call && reveal) {
    const verdict = cue(call.times.verdictAt, reveal.lie ? "lie" : "truth");
    if (!call.forCards) return [verdict];
    return [
      verdict,
      cue(call.takenAt, "sweep"),
      ...(reveal.paid ? [cue(call.paidAt - GIFT_LEAD_MS, "payback")] : []),
      ...(reveal.swept ? [cue(call.sweptAt, "broom")] : []),
    ];
  }
  const last = ending?.lastPlayTold && result?.last_play;
  return last ? [cue(lastPlayTimes(last.cards.length).verdictAt, last.lie ? "lie" : "truth")] : [];
}

function flips(cards: string[], { flipAt, flipMs }: Times): Cue[] {
  const every = Math.ceil(FLIP_GAP_MS / flipMs);
  const all = cards.map((_, index) => cue(flipAt(index), "flip"));
  return all.filter((_, index) => index % every === 0);
}

const cue: (...cue: Cue) => Cue = (atMs, sound) => [atMs, sound];
