// One claim can replace another under a thumb that is already on its way down. That tap was meant
// for the old claim, and must not answer the new one.

import { useLayoutEffect, useRef, useState } from "../../common/ui/preact.js";
import { useRedrawIn } from "../../common/ui/redraw.js";

/** @import { View } from "../../common/link/view" */

/** Longer than a tap takes to land, and shorter than it takes to read a claim and doubt it. */
export const GUARD_MS = 700;

/**
 * @typedef {object} Watch
 * @property {number | null} open The turn whose claim this phone could last answer, while it can.
 * @property {{turn: number, at: number} | null} closed The claim that it could answer before that,
 *   and when it left the screen. That is Infinity until the change has been drawn.
 */

/**
 * @param {Watch} watch
 * @param {View} view
 * @returns {Watch}
 */
export function watched({ open, closed }, { you, turn, phase }) {
  const answerable = you !== null && (you.can.includes("challenge") || you.can.includes("guess"));
  const now = answerable ? turn : null;
  // A reveal or a result stands between two claims, so no tap can slip from one to the other.
  if (phase === "reveal" || phase === "over") return { open: now, closed: null };
  const justClosed = open !== null && open !== now;
  return { open: now, closed: justClosed ? { turn: open, at: Infinity } : closed };
}

/** @type {(watch: Watch, now: number) => Watch} A slow phone draws a view long after it arrives. */
export const drawn = ({ open, closed }, now) => ({
  open,
  closed: closed && { ...closed, at: Math.min(closed.at, now) },
});

/**
 * For how much longer a tap on the open claim counts as a late one on the claim before.
 * @param {Watch} watch
 * @param {number} now
 */
export function guardedMs({ open, closed }, now) {
  if (open === null || closed === null || closed.turn === open) return 0;
  return Math.max(0, closed.at + GUARD_MS - now);
}

/** @param {View} view */
export function useLateTaps(view) {
  const watch = useRef(/** @type {Watch} */ ({ open: null, closed: null }));
  const press = useRef(/** @type {{turn: number, guarded: boolean} | null} */ (null));
  watch.current = watched(watch.current, view);
  const [, setDrawnAt] = useState(0);
  const { closed } = watch.current;
  useLayoutEffect(() => {
    if (!closed) return undefined;
    const frame = requestAnimationFrame(() => {
      watch.current = drawn(watch.current, performance.now());
      setDrawnAt(performance.now());
    });
    return () => cancelAnimationFrame(frame);
  }, [closed && closed.turn]);
  const waitMs = guardedMs(watch.current, performance.now());
  const guarded = waitMs > 0;
  useRedrawIn(guarded ? waitMs : null);
  return {
    guarded,
    /** For `onPointerDown`: a slow finger can go down on one claim and come up on the next. */
    notePress: () => (press.current = { turn: view.turn, guarded }),
    /** @param {MouseEvent} click */
    isLate(click) {
      const byKeyboard = click.detail === 0;
      const pressed = byKeyboard ? null : press.current;
      press.current = null;
      return guarded || (pressed !== null && (pressed.guarded || pressed.turn !== view.turn));
    },
  };
}
