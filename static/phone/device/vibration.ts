// How a phone calls its owner: a buzz where it can, and a glow on all. A cue follows only from what
// the whole table knows, so it is no tell.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../../common/generated/types";
import { useDevice, type Device } from "./device";

const TURN = { buzzMs: [120, 80, 120], colour: "var(--gold)", pulses: 2 };
const NUDGE = { buzzMs: [250, 100, 250, 100, 250], colour: "var(--gold)", pulses: 4 };
const LAST_PLAY = { buzzMs: [300], colour: "var(--red)", pulses: 3 };

export function useVibration(view: View) {
  const { prefers } = useDevice();
  // A turn that was played ahead, or that follows from its player's own decision, needs no cue.
  const playedAhead = useRef<number | null>(null);
  if (view.claim) playedAhead.current = view.you?.ahead || decides(view) ? view.turn + 1 : null;
  const cue = playedAhead.current === view.turn ? null : cueFor(view);
  useLayoutEffect(() => {
    if (cue) buzz(cue, prefers);
  }, [cue, view.turn]);
}

export function buzz(cue: typeof TURN, prefers: Device["prefers"]) {
  glow(cue);
  if (prefers.vibrate && "vibrate" in navigator) navigator.vibrate(cue.buzzMs);
}

/** Whether the table waits for this phone to call or play on. */
const decides = ({ you, awaited }: View) =>
  you !== null && awaited !== null && you.can.includes("challenge");

function cueFor(view: View) {
  const { you, last_play: isLastPlay, slow } = view;
  if (!you) return null;
  if (you.can.includes("play") || you.can.includes("lift") || decides(view))
    return slow ? NUDGE : TURN;
  return isLastPlay && you.can.includes("challenge") ? LAST_PLAY : null;
}

// A pulse of light round the screen's edge: the cue for a phone that cannot buzz, as no iPhone can.
// It is seen from the corner of an eye, and stands outside whatever screen is drawn.

const PULSE_MS = 600;
const KEYFRAMES = [{ opacity: 0 }, { opacity: 1, offset: 0.25 }, { opacity: 0 }];

/** With reduced motion, it is one long pulse. */
export function glow({ colour, pulses }: { colour: string; pulses: number }) {
  const iterations = matchMedia("(prefers-reduced-motion: reduce)").matches ? 1 : pulses;
  const frame = document.createElement("div");
  frame.className = "glow";
  Object.assign(frame.style, {
    position: "fixed",
    zIndex: 9,
    top: 0,
    right: 0,
    bottom: 0,
    left: 0,
    border: `6px solid ${colour}`,
    boxShadow: `inset 0 0 48px 12px ${colour}`,
    opacity: 0,
    pointerEvents: "none",
  });
  document.body.appendChild(frame);
  const duration = (pulses * PULSE_MS) / iterations;
  frame.animate(KEYFRAMES, { duration, iterations }).onfinish = () => frame.remove();
}
