// Words spoken aloud. Only a voice on this device will do: any other sends the words to its maker.

import { language } from "../text/i18n.js";
import { withoutRegion } from "../text/languages.js";
import { recall, remember } from "../ui/settings.js";
import { useEffect, useState } from "../ui/preact.js";
import { duck } from "./music/music.js";
import { isMuted } from "./speaker.js";

/** @type {SpeechSynthesis | undefined} Many TVs have none. */
const synthesis = window.speechSynthesis;

let on = recall("speech") === "on";

/** @type {SpeechSynthesisUtterance | null} */
let saying = null;

/** @param {string} text Said only if this screen is set to. */
export function speakClaim(text) {
  if (on) speak(text);
}

/**
 * @param {string} text
 * @param {number} [pitch] From 0 to 2.
 */
export function speak(text, pitch = 1) {
  const voice = localVoice();
  if (!synthesis || !voice || isMuted()) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.pitch = pitch;
  utterance.onend = utterance.onerror = () => saying === utterance && setSaying(null);
  synthesis.cancel(); // Or a quick table would leave the voice several plays behind.
  setSaying(utterance);
  synthesis.speak(utterance);
}

export function stopSpeaking() {
  if (!synthesis || !saying) return;
  synthesis.cancel();
  setSaying(null);
}

/** @param {SpeechSynthesisUtterance | null} utterance */
function setSaying(utterance) {
  saying = utterance;
  duck(utterance !== null);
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
    stopSpeaking();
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
