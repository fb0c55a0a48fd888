// Claims spoken aloud. Only a voice on this device will do: any other sends the words to its maker.

import { language } from "../text/i18n.js";
import { withoutRegion } from "../text/languages.js";
import { recall, remember } from "../ui/settings.js";
import { useEffect, useState } from "../ui/preact.js";
import { isMuted } from "./speaker.js";

/** @type {SpeechSynthesis | undefined} Many TVs have none. */
const synthesis = window.speechSynthesis;

let on = recall("speech") === "on";

/** @param {string} text */
export function speak(text) {
  const voice = localVoice();
  if (!synthesis || !voice || !on || isMuted()) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  synthesis.cancel(); // Or a quick table would leave the voice several plays behind.
  synthesis.speak(utterance);
}

export function useSpeech() {
  const [, setRedraws] = useState(0);
  const redraw = () => setRedraws((count) => count + 1);
  useEffect(() => {
    // Voices arrive after the page. Safari 15 has no addEventListener here.
    if (synthesis) synthesis.onvoiceschanged = redraw;
    redraw();
  }, []);
  const toggle = () => {
    on = !on;
    remember("speech", on ? "on" : "off");
    if (synthesis) synthesis.cancel();
    redraw();
  };
  return { available: Boolean(localVoice()), on, toggle };
}

function localVoice() {
  const voices = (synthesis ? synthesis.getVoices() : []).filter(
    (voice) => voice.localService && withoutRegion(voice.lang) === withoutRegion(language()),
  );
  const fromTheRegion = voices.find((voice) => voice.lang.replace("_", "-") === language());
  return fromTheRegion || voices.find((voice) => voice.default) || voices[0];
}
