// Words spoken aloud, with the music turned down under them.

import { language } from "../text/i18n.js";
import { recall, remember } from "../ui/settings.js";
import { useEffect, useState } from "../ui/preact.js";
import { duck } from "./music/music.js";
import { isMuted } from "./speaker.js";
import { bestVoice } from "./voices.js";

/** @type {SpeechSynthesis | undefined} Many TVs have none. */
const synthesis = window.speechSynthesis;

const STARTS_WITHIN_MS = 3000;
const LONGEST_LINE_MS = 15000;

let on = recall("speech") === "on";

/** @type {SpeechSynthesisUtterance | null} */
let saying = null;
let deadline = 0;
let hasSpoken = false;

// An iPhone speaks only once it has been asked to during a touch, so it is asked to say nothing.
window.addEventListener("touchend", () => {
  if (synthesis && !hasSpoken && !isMuted()) synthesis.speak(new SpeechSynthesisUtterance(""));
});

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

/**
 * @param {SpeechSynthesisUtterance | null} utterance
 * @param {number} [limitMs] One that never starts never ends, and the music would stay down.
 */
function setSaying(utterance, limitMs) {
  saying = utterance;
  duck(utterance !== null);
  clearTimeout(deadline);
  if (utterance) deadline = setTimeout(stopSpeaking, limitMs);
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

const localVoice = () => bestVoice(synthesis ? synthesis.getVoices() : [], language());
