// Animations and sounds at set times in a slide, which a reloaded page joins part-way.

import { useEffect } from "preact/hooks";
import type { Sound } from "../audio/effects";
import { playSound } from "../audio/speaker";

/** The style that starts an element's animation this long into its slide. */
export const cue = (ms: number) => ({ "--cue": `${ms}ms` });

/** Play each sound at its time in the slide, leaving out those already past. */
export function useSounds(sounds: [number, Sound][], goneMs: number) {
  useEffect(() => {
    const timers = sounds
      .filter(([ms]) => ms >= goneMs)
      .map(([ms, name]) => setTimeout(() => playSound(name), ms - goneMs));
    return () => timers.forEach(clearTimeout);
  }, []);
}
