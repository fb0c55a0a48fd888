// The music of whichever screen makes the sound.

import { useEffect } from "preact/hooks";
import { useSound, volume } from "../speaker";
import { Conductor } from "./conductor";
import { moodOf, SILENCE } from "./mood";

import type { View } from "../../link/view";

const TICK_MS = 250;

const conductor = volume && new Conductor(volume);
const now = { mood: SILENCE, setting: 0, ducked: false };

function update(change: Partial<typeof now>) {
  Object.assign(now, change);
  if (conductor) conductor.follow(now.mood, now);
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
