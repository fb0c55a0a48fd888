// What must stay on screen while the table moves on under it: an open form, a podium, a hand behind
// a lifted curtain. State inside a screen goes when that screen does, so this is held above them.

import { useLayoutEffect, useState } from "preact/hooks";

export interface Keeper<Thing, Now> {
  kept: Thing | null;
  /** Replaces what was kept. It stays until it is let go, or until `stays` first says no. */
  keep: (thing: Thing, stays?: (now: Now) => boolean) => void;
  letGo: () => void;
}

/**
 * Call this in the one component that draws the thing, which must outlive the screens under it.
 * @param now What a rule is asked about, in the same render, so nothing lingers for a frame.
 */
export function useKept<Thing, Now>(now: Now): Keeper<Thing, Now> {
  const [held, setHeld] = useState<{ thing: Thing; stays: (now: Now) => boolean } | null>(null);
  const kept = held?.stays(now) ? held.thing : null;
  useLayoutEffect(() => {
    if (held && kept === null) setHeld((latest) => (latest === held ? null : latest));
  });
  return {
    kept,
    keep: (thing, stays = () => true) => setHeld({ thing, stays }),
    letGo: () => setHeld(null),
  };
}
