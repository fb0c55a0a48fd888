// Which sound goes with which beat, and when.

import { beatGone, justDealt, justOut, justRetired } from "../store/beat.js";
import { lastPlayTimes } from "../store/ending.js";
import { lidTimes } from "../store/forfeit.js";
import { isHalted } from "../store/timer.js";
import { GIFT_LEAD_MS } from "../table/flights.js";
import { useEffect, useLayoutEffect, useRef } from "../ui/preact.js";
import { playSound } from "../audio/speaker.js";

/** @import { Times } from "../store/call.js" */
/** @import { Shown } from "../store/store.js" */
/** @typedef {[atMs: number, sound: Parameters<typeof playSound>[0]]} Cue */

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

/**
 * @param {Shown} shown
 * @param {boolean} online
 */
export function useTableSounds(shown, online) {
  const { view } = shown;
  const running = online && !isHalted(view);
  /** @type {(due: Cue[], lateMs: number) => () => void} */
  const schedule = (due, lateMs) => {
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

  const people = view.seats.length + view.audience.count;
  const heard = useRef(people);
  useEffect(() => {
    if (people > heard.current) playSound("join");
    heard.current = people;
  }, [people]);
}

/**
 * @param {Shown} shown
 * @returns {Cue[]}
 */
function cues(shown) {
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

/** @type {(upAt: number) => Cue[]} It swells until the lid is up, and is the same for any dish. */
function roll(upAt) {
  const lengths = Math.floor(upAt / ROLL_MS);
  const rolls = Array.from({ length: lengths }, (_, index) =>
    cue(upAt - (lengths - index) * ROLL_MS, index < lengths / 2 ? "roll" : "loudRoll"),
  );
  return [[0, "cloche"], ...rolls, [upAt / 2, "creak"]];
}

/** @param {Shown} shown */
function openingOfTurn(shown) {
  const { match, round } = shown.view;
  if (justDealt(shown)) return match && match.final && (round || 1) === 1 ? "fanfare" : "deal";
  if (justRetired(shown)) return "sweep";
  if (justOut(shown)) return "win";
  return shown.view.passed.length ? "pass" : "turn";
}

/**
 * None until the verdict has landed.
 * @param {Shown} shown
 * @returns {Cue[]}
 */
function verdictCues({ view, call, ending }) {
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
  const last = ending && ending.lastPlayTold && result && result.last_play;
  return last ? [cue(lastPlayTimes(last.cards.length).verdictAt, last.lie ? "lie" : "truth")] : [];
}

/** @type {(cards: string[], times: Times) => Cue[]} */
function flips(cards, { flipAt, flipMs }) {
  const every = Math.ceil(FLIP_GAP_MS / flipMs);
  const all = cards.map((_, index) => cue(flipAt(index), "flip"));
  return all.filter((_, index) => index % every === 0);
}

/** @type {(...cue: Cue) => Cue} */
const cue = (atMs, sound) => [atMs, sound];
