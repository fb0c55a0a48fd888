// This device's loudspeaker: its mutes, and the click that a browser wants before it makes any noise.

import { useEffect } from "preact/hooks";
import { useRedraw } from "../ui/hooks";
import { recall, remember } from "../ui/storage";
import { SCORE, type Sound } from "./effects";
import { band } from "./instruments";

/** An iPhone in Lockdown Mode has none, and is silent. */
const Context: typeof AudioContext | undefined = window.AudioContext || window.webkitAudioContext;

let muted = recall("muted") === "yes";
/** Whether the table wants sound from this device. Unlike its own mute, this is not remembered. */
let wanted = false;
const listeners = new Set<() => void>();
const announce = () => listeners.forEach((listener) => listener());

/** Where all sound goes. */
export const volume = Context && wiredUp(new Context());
const isRunning = () => volume !== undefined && volume.context.state === "running";

function wiredUp(context: AudioContext) {
  const gain = context.createGain();
  // Sounds overlap, as a verdict does with a sweep. The compressor keeps their sum from clipping.
  gain.connect(context.createDynamicsCompressor()).connect(context.destination);
  context.onstatechange = announce;
  const resume = () => context.resume();
  ["click", "keydown"].forEach((type) => window.addEventListener(type, resume, true));
  return gain;
}

export const isMuted = () => muted || !wanted;

export function setWanted(isWanted: boolean) {
  wanted = isWanted;
  follow();
}

export function playSound(name: Sound) {
  // A blocked context would save its sounds up, and play them all at the first click.
  if (volume && !isMuted() && isRunning()) SCORE[name](band(volume));
}

export function useSound() {
  const redraw = useRedraw();
  useEffect(() => {
    listeners.add(redraw);
    redraw(); // The context may have started since the first render.
    return () => listeners.delete(redraw);
  }, []);
  return { muted, blocked: volume !== undefined && !isMuted() && !isRunning(), toggle };
}

function toggle() {
  muted = !muted;
  remember("muted", muted ? "yes" : "no");
  follow();
}

function follow() {
  if (volume) volume.gain.value = isMuted() ? 0 : 1;
  announce();
}
