// One claim can replace another under a thumb that is already on its way down. That tap was meant
// for the old claim, and must not answer the new one.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../common/generated/types";
import { useRedrawIn } from "../../common/ui/hooks";

/** Longer than a tap takes to land, and shorter than it takes to read a claim and doubt it. */
export const GUARD_MS = 700;

export interface Watch {
  /** The turn whose claim this phone could last answer, while it can. */
  open: number | null;
  /**
   * The claim that it could answer before that,
   * and when it left the screen. That is Infinity until the change has been drawn.
   */
  closed: { turn: number; at: number } | null;
}

export function watched({ open, closed }: Watch, { you, turn, phase }: View): Watch {
  const answerable = you !== null && (you.can.includes("challenge") || you.can.includes("guess"));
  const now = answerable ? turn : null;
  // A reveal or a result stands between two claims, so no tap can slip from one to the other.
  if (phase === "reveal" || phase === "over") return { open: now, closed: null };
  const justClosed = open !== null && open !== now;
  return { open: now, closed: justClosed ? { turn: open, at: Infinity } : closed };
}

/** A slow phone draws a view long after it arrives. */
export const drawn = ({ open, closed }: Watch, now: number): Watch => ({
  open,
  closed: closed && { ...closed, at: Math.min(closed.at, now) },
});

/** For how much longer a tap on the open claim counts as a late one on the claim before. */
export function guardedMs({ open, closed }: Watch, now: number) {
  if (open === null || closed === null || closed.turn === open) return 0;
  return Math.max(0, closed.at + GUARD_MS - now);
}

export function useLateTaps(view: View) {
  const watch = useRef<Watch>({ open: null, closed: null });
  const press = useRef<{ turn: number; guarded: boolean } | null>(null);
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
  }, [closed?.turn]);
  const waitMs = guardedMs(watch.current, performance.now());
  const guarded = waitMs > 0;
  useRedrawIn(guarded ? waitMs : null);
  return {
    guarded,
    /** For `onPointerDown`: a slow finger can go down on one claim and come up on the next. */
    notePress: () => (press.current = { turn: view.turn, guarded }),
    isLate(click: MouseEvent) {
      const byKeyboard = click.detail === 0;
      const pressed = byKeyboard ? null : press.current;
      press.current = null;
      return guarded || (pressed !== null && (pressed.guarded || pressed.turn !== view.turn));
    },
  };
}
