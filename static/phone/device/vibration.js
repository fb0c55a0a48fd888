// What the phone says to the hand that holds it.

import { useLayoutEffect } from "../../common/ui/preact.js";

/** @import { Phone } from "../phone" */

const TURN_BUZZ_MS = [120, 80, 120];
const WINDOW_BUZZ_MS = [50];

/** @param {Phone} phone */
export function useVibration({ view, prefers }) {
  const pattern = buzzFor(view);
  useLayoutEffect(() => {
    if (pattern && prefers.vibrate && "vibrate" in navigator) navigator.vibrate(pattern);
  }, [pattern, view.turn]);
}

/** @param {Phone["view"]} view */
function buzzFor({ you }) {
  if (!you) return null;
  if (you.can.includes("play")) return TURN_BUZZ_MS;
  return you.can.includes("challenge") ? WINDOW_BUZZ_MS : null;
}
