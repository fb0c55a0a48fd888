// The music: keeps a piece going, by handing each bar to the instruments shortly before it is due.

import { useEffect } from "preact/hooks";
import type { View } from "../../generated/types";
import { band } from "../instruments";
import { useSound, volume } from "../speaker";
import { SILENCE, moodOf, type Mood } from "./mood";
import { BEATS, PIECES } from "./pieces";

/** By the host's setting, from off to loud. */
const LEVELS = [0, 0.15, 0.3, 0.6];
const UNDER_A_VOICE = 0.3;
const FADE_S = 0.15;
/** A hidden tab's timers run only once a second. */
const AHEAD_S = 1.2;
const LEAD_IN_S = 0.05;

export class Conductor {
  private context: BaseAudioContext;
  private level: GainNode;
  private playing: {
    name: keyof typeof PIECES;
    fader: GainNode;
    bar: number;
    dueAt: number;
  } | null = null;
  private tension = 0;

  constructor(output: AudioNode) {
    this.context = output.context;
    this.level = this.context.createGain();
    this.level.gain.value = 0;
    this.level.connect(output);
  }

  follow(
    { piece, tension, hushed }: Mood,
    { setting, ducked }: { setting: number; ducked: boolean },
  ) {
    const now = this.context.currentTime;
    const name = setting ? piece : null;
    const level = LEVELS[setting] * (ducked || hushed ? UNDER_A_VOICE : 1);
    this.level.gain.setTargetAtTime(level, now, FADE_S);
    this.tension = tension;
    if (this.playing && this.playing.name !== name) {
      this.playing.fader.gain.setTargetAtTime(0, now, FADE_S);
      this.playing = null;
    }
    if (name && !this.playing) {
      const fader = this.context.createGain();
      fader.connect(this.level);
      this.playing = { name, fader, bar: 0, dueAt: now };
    }
  }

  /** Call this a few times a second. */
  keepUp(aheadS = AHEAD_S) {
    const { playing, tension } = this;
    if (!playing) return;
    const piece = PIECES[playing.name];
    const now = this.context.currentTime;
    // After a stall it carries on from here, and does not play every missed bar at once.
    if (playing.dueAt <= now) playing.dueAt = now + LEAD_IN_S;
    while (playing.dueAt < now + aheadS) {
      const beat = 60 / piece.tempo(tension);
      piece.play({ band: band(playing.fader, playing.dueAt), beat, number: playing.bar, tension });
      playing.bar = (playing.bar + 1) % piece.bars;
      playing.dueAt += BEATS * beat;
    }
  }
}

const TICK_MS = 250;

const conductor = volume && new Conductor(volume);
const now = { mood: SILENCE, setting: 0, ducked: false };

function update(change: Partial<typeof now>) {
  Object.assign(now, change);
  conductor?.follow(now.mood, now);
}

/** @param ducked Whether a voice is speaking. */
export const duck = (ducked: boolean) => update({ ducked });

/** @param wanted False while this screen is offline, or has something else to play. */
export function useMusic(view: View, wanted: boolean) {
  const { muted, blocked } = useSound();
  const setting = wanted && !muted && !blocked && !view.show.muted ? view.show.music : 0;
  useEffect(() => update({ mood: moodOf(view, now.mood), setting }), [view, setting]);
  useEffect(() => {
    const timer = setInterval(() => conductor && conductor.keepUp(), TICK_MS);
    return () => {
      clearInterval(timer);
      update({ mood: SILENCE });
    };
  }, []);
}
