// Words spoken aloud, with the music turned down under them.

import { useEffect } from "preact/hooks";
import { language } from "../text/i18n";
import { useRedraw } from "../ui/hooks";
import { recall, remember } from "../ui/storage";
import { duck } from "./music/conductor";
import { isMuted } from "./speaker";
import { bestVoice, isSurelyLocal } from "./voices";

/** Many TVs have none. */
const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;

const STARTS_WITHIN_MS = 3000;
const LONGEST_LINE_MS = 15000;

let on = recall("speech") === "on";

let saying: SpeechSynthesisUtterance | null = null;
let deadline = 0;
let hasSpoken = false;

// An iPhone speaks only once it has been asked to during a touch, so it is asked to say nothing.
window.addEventListener("touchend", () => {
  if (synthesis && !hasSpoken && !isMuted()) synthesis.speak(new SpeechSynthesisUtterance(""));
});

/** Said only if this screen is set to. */
export function speakClaim(text: string) {
  if (on) speak(text);
}

/**
 * @param pitch From 0 to 2.
 * @param nameless It names no real person, so a voice that may not be on this device can say it.
 */
export function speak(text: string, { pitch = 1, nameless = false } = {}) {
  const voice = nameless ? localVoice() : voiceForNames();
  if (!synthesis || !voice || isMuted()) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.pitch = pitch;
  utterance.onstart = () => {
    hasSpoken = true;
    if (saying === utterance) setSaying(utterance, LONGEST_LINE_MS);
  };
  utterance.onend = utterance.onerror = () => saying === utterance && setSaying(null);
  synthesis.cancel(); // Or a quick table would leave the voice several plays behind.
  setSaying(utterance, STARTS_WITHIN_MS);
  synthesis.speak(utterance);
}

export function stopSpeaking() {
  if (!synthesis || !saying) return;
  synthesis.cancel();
  setSaying(null);
}

/** One that never starts never ends, and the music would stay down. */
function setSaying(utterance: SpeechSynthesisUtterance | null, limitMs?: number) {
  saying = utterance;
  duck(utterance !== null);
  clearTimeout(deadline);
  if (utterance) deadline = setTimeout(stopSpeaking, limitMs);
}

export function useSpeech() {
  const redraw = useRedraw();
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
  return { available: Boolean(voiceForNames()), on, toggle };
}

const localVoice = () => bestVoice(synthesis ? synthesis.getVoices() : [], language());

function voiceForNames() {
  const voice = localVoice();
  return voice && isSurelyLocal(voice, navigator.userAgent) ? voice : undefined;
}
