// What must stay on screen while the table moves on under it: an open form, a podium, a hand behind
// a lifted curtain. State inside a screen goes when that screen does, so this is held above them.

import { useLayoutEffect, useState } from "../ui/preact.js";

/**
 * @template Thing, Now
 * @typedef {object} Keeper
 * @property {Thing | null} kept
 * @property {(thing: Thing, stays?: (now: Now) => boolean) => void} keep In place of any other. With
 *   no rule it stays until it is let go. Once its rule has failed, it does not come back.
 * @property {() => void} letGo
 */

/**
 * Call this in the one component that draws the thing, which must outlive the screens under it.
 * @template Now
 * @param {Now} now What a rule is asked about, in the same render, so nothing lingers for a frame.
 * @returns {Keeper<any, Now>}
 */
export function useKept(now) {
  const [held, setHeld] = useState(
    /** @type {{thing: unknown, stays: (now: Now) => boolean} | null} */ (null),
  );
  const kept = held && held.stays(now) ? held.thing : null;
  useLayoutEffect(() => {
    if (held && kept === null) setHeld((latest) => (latest === held ? null : latest));
  });
  return {
    kept,
    keep: (thing, stays = () => true) => setHeld({ thing, stays }),
    letGo: () => setHeld(null),
  };
}
