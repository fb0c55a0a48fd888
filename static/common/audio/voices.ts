// Which voice speaks. Only one on this device will do: any other sends the words to its maker.

import { withoutRegion } from "../text/languages";

/** Apple lists these among its real voices. They sing, bleat or whisper. */
const NOVELTY = new RegExp(
  "(^|\\.)(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|" +
    "Jester|Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)$",
);
/** These speak, but like a machine of the 1980s. */
const ROBOTIC = /^com\.apple\.eloquence\.|(^|\.)(Fred|Junior|Kathy|Ralph)$/;

/**
 * Chromium on Android calls every voice local, even one that is not. A tablet may call itself Linux,
 * but its voices still have Android's own tags, such as en_GB.
 */
export const isSurelyLocal = ({ lang }: SpeechSynthesisVoice, userAgent: string) =>
  !userAgent.includes("Android") && !lang.includes("_");

export function bestVoice(
  voices: SpeechSynthesisVoice[],
  language: string,
): SpeechSynthesisVoice | undefined {
  const usable = voices.filter(
    ({ localService, lang, voiceURI }) =>
      localService && withoutRegion(lang) === withoutRegion(language) && !NOVELTY.test(voiceURI),
  );
  const natural = usable.filter(({ voiceURI }) => !ROBOTIC.test(voiceURI));
  const best = natural.length ? natural : usable;
  const fromTheRegion = best.find(({ lang }) => lang.replace("_", "-") === language);
  return fromTheRegion || best.find((voice) => voice.default) || best[0];
}
