// The music of whichever screen makes the sound.

import { useEffect } from "../../ui/preact.js";
import { useSound, volume } from "../speaker.js";
import { Conductor } from "./conductor.js";
import { moodOf, SILENCE } from "./mood.js";

/** @import { View } from "../../link/view" */

const TICK_MS = 250;

const conductor = volume && new Conductor(volume);
const now = { mood: SILENCE, setting: 0, ducked: false };

/** @param {Partial<typeof now>} change */
function update(change) {
  Object.assign(now, change);
  if (conductor) conductor.follow(now.mood, now);
}

/** @param {boolean} ducked Whether a voice is speaking. */
export const duck = (ducked) => update({ ducked });

/**
 * @param {View} view
 * @param {boolean} wanted False while this screen is offline, or has something else to play.
 */
export function useMusic(view, wanted) {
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
