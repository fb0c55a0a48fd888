// What the phone says to the hand that holds it.

import { useLayoutEffect } from "../../common/ui/preact.js";

/** @import { Phone } from "../phone" */

const TURN_BUZZ_MS = [120, 80, 120];
const LAST_PLAY_BUZZ_MS = [300];

/** @param {Phone} phone */
export function useVibration({ view, prefers }) {
  const pattern = buzzFor(view);
  useLayoutEffect(() => {
    if (pattern && prefers.vibrate && "vibrate" in navigator) navigator.vibrate(pattern);
  }, [pattern, view.turn]);
}

/** @param {Phone["view"]} view */
function buzzFor({ you, claim, seats }) {
  if (!you) return null;
  if (you.can.includes("play")) return TURN_BUZZ_MS;
  const lastPlay = claim !== null && seats[claim.seat].cards === 0;
  return lastPlay && you.can.includes("challenge") ? LAST_PLAY_BUZZ_MS : null;
}
