// This device's loudspeaker: its mutes, and the click that a browser wants before it makes any noise.

import { recall, remember } from "../ui/settings.js";
import { useEffect, useState } from "../ui/preact.js";
import { band } from "./instruments.js";
import { SCORE } from "./effects.js";

/** @type {typeof AudioContext} */
const Context = window.AudioContext || Reflect.get(window, "webkitAudioContext");
const context = new Context();
export const volume = context.createGain();
// Sounds overlap, as a verdict does with a sweep. The compressor keeps their sum from clipping.
volume.connect(context.createDynamicsCompressor()).connect(context.destination);

let muted = recall("muted") === "yes";
/** Whether the table wants sound from this device. Unlike its own mute, this is not remembered. */
let wanted = false;
/** @type {Set<() => void>} */
const listeners = new Set();
const announce = () => listeners.forEach((listener) => listener());

context.onstatechange = announce;
["click", "keydown"].forEach((type) => window.addEventListener(type, () => context.resume(), true));

export const isMuted = () => muted || !wanted;

/** @param {boolean} isWanted */
export function setWanted(isWanted) {
  wanted = isWanted;
  follow();
}

/** @param {string} name A key of SCORE. */
export function playSound(name) {
  // A blocked context would save its sounds up, and play them all at the first click.
  if (!isMuted() && context.state === "running") SCORE[name](band(volume));
}

export function useSound() {
  const [, setRedraws] = useState(0);
  useEffect(() => {
    const redraw = () => setRedraws((count) => count + 1);
    listeners.add(redraw);
    redraw(); // The context may have started since the first render.
    return () => listeners.delete(redraw);
  }, []);
  return { muted, blocked: !isMuted() && context.state !== "running", toggle };
}

function toggle() {
  muted = !muted;
  remember("muted", muted ? "yes" : "no");
  follow();
}

function follow() {
  volume.gain.value = isMuted() ? 0 : 1;
  announce();
}
