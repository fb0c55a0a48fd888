// Which sound goes with which beat, and when.

import { stakesOf } from "../table/stakes.js";
import { timesOf } from "../table/timing.js";
import { useEffect, useRef } from "../ui/preact.js";
import { lastPlayTimes } from "./running-order.js";
import { isLastPlay, justDealt, justOut, justRetired, beatGone, beatOf } from "../table/beat.js";
import { SWEEP_AFTER_MS } from "../table/reveal.js";
import { playSound } from "../audio/speaker.js";

/** @import { Beat } from "../table/beat.js" */
/** @typedef {[atMs: number, sound: Parameters<typeof playSound>[0]]} Cue */

/** A sound that is later than this is dropped. */
const LATE_MS = 250;
/** Flips that come faster than this share a sound. */
const FLIP_GAP_MS = 70;
const RUMBLE_AT_MS = 400;
const TICKS = [3000, 2000, 1000];

/**
 * @param {Beat} beat
 * @param {boolean} online
 */
export function useTableSounds(beat, online) {
  const { view } = beat;
  const running = online && !view.paused;
  useEffect(() => {
    if (!running) return undefined;
    const gone = beatGone(beat);
    const timers = cues(beat)
      .filter(([at]) => at > gone - LATE_MS)
      .map(([at, sound]) => setTimeout(() => playSound(sound), at - gone));
    return () => timers.forEach(clearTimeout);
  }, [beatOf(view), running, view.recap_ms_left === 0]);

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
 * @param {Beat} beat
 * @returns {Cue[]}
 */
function cues(beat) {
  const { view } = beat;
  const total = view.ms_total || 0;
  if (view.reveal) {
    const times = timesOf(view);
    const rumble = stakesOf(view) === "small" ? [] : [cue(RUMBLE_AT_MS, "rumble")];
    const sweep = times.verdictAt + SWEEP_AFTER_MS;
    return [[0, "challenge"], ...rumble, ...turnOver(view.reveal, times), [sweep, "sweep"]];
  }
  if (view.claim) {
    if (!isLastPlay(view)) return [[0, "play"]];
    const ticks = TICKS.filter((left) => left < total).map((left) => cue(total - left, "tick"));
    return [[0, "lastPlay"], ...ticks];
  }
  if (view.result) {
    const last = view.result.last_play;
    return [[0, "win"], ...(last ? turnOver(last, lastPlayTimes(last.cards.length)) : [])];
  }
  return view.phase === "play" && beat.before && !view.ready ? [[0, openingOfTurn(beat)]] : [];
}

/** @param {Beat} beat */
function openingOfTurn(beat) {
  if (justDealt(beat)) return beat.view.match && beat.view.match.final ? "fanfare" : "deal";
  if (justRetired(beat)) return "sweep";
  if (justOut(beat)) return "win";
  return beat.view.passed.length ? "pass" : "turn";
}

/**
 * @param {{cards: string[], lie: boolean}} play
 * @param {ReturnType<typeof timesOf>} times
 */
function turnOver({ cards, lie }, { flipAt, flipMs, verdictAt }) {
  const every = Math.ceil(FLIP_GAP_MS / flipMs);
  const flips = cards.map((_, index) => cue(flipAt(index), "flip"));
  return [
    ...flips.filter((_, index) => index % every === 0),
    cue(verdictAt, lie ? "lie" : "truth"),
  ];
}

/** @type {(...cue: Cue) => Cue} */
const cue = (atMs, sound) => [atMs, sound];
