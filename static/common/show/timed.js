// Animations and sounds at set times in a slide, which a reloaded page joins part-way.

import { useEffect } from "../ui/preact.js";
import { playSound } from "../audio/speaker.js";

/**
 * The style that starts an element's animation this long into its slide.
 * @param {number} ms
 */
export const cue = (ms) => ({ "--cue": `${ms}ms` });

/**
 * Play each sound at its time in the slide, leaving out those already past.
 * @param {[number, Parameters<typeof playSound>[0]][]} sounds
 * @param {number} goneMs
 */
export function useSounds(sounds, goneMs) {
  useEffect(() => {
    const timers = sounds
      .filter(([ms]) => ms >= goneMs)
      .map(([ms, name]) => setTimeout(() => playSound(name), ms - goneMs));
    return () => timers.forEach(clearTimeout);
  }, []);
}
