// What the phone says to the hand that holds it.

import { useLayoutEffect, useRef } from "../../common/ui/preact.js";

/** @import { View } from "../../common/link/view" */
/** @import { Phone } from "../phone" */

const TURN_BUZZ_MS = [120, 80, 120];
const NUDGE_BUZZ_MS = [250, 100, 250, 100, 250];
const LAST_PLAY_BUZZ_MS = [300];

/** @param {Phone} phone */
export function useVibration({ view, prefers }) {
  // A turn that was played ahead begins and ends by itself, and needs no buzz.
  const playedAhead = useRef(/** @type {number | null} */ (null));
  if (view.claim) playedAhead.current = view.you && view.you.ahead ? view.turn + 1 : null;
  const pattern = playedAhead.current === view.turn ? null : buzzFor(view);
  useLayoutEffect(() => {
    if (pattern && prefers.vibrate && "vibrate" in navigator) navigator.vibrate(pattern);
  }, [pattern, view.turn]);
}

/** @param {View} view */
function buzzFor({ you, claim, seats, slow }) {
  if (!you) return null;
  if (you.can.includes("play")) return slow ? NUDGE_BUZZ_MS : TURN_BUZZ_MS;
  const lastPlay = claim !== null && seats[claim.seat].cards === 0;
  return lastPlay && you.can.includes("challenge") ? LAST_PLAY_BUZZ_MS : null;
}
