// Drawing in step with time: a redraw after a while, and CSS delays for what has already begun.

import { useLayoutEffect, useMemo, useState } from "./preact.js";

/**
 * Redraw the calling component after a while.
 * @param {number | null} ms With null or Infinity, never.
 */
export function useRedrawIn(ms) {
  const [, setRedraws] = useState(0);
  useLayoutEffect(() => {
    if (ms === null || ms === Infinity) return undefined;
    const timer = setTimeout(() => setRedraws((count) => count + 1), Math.ceil(ms));
    return () => clearTimeout(timer);
  });
}

/**
 * A function from a time in the beat to a CSS delay, negative for what has already begun.
 * A delay counts from when its element appeared, so it is fixed then, and again if `stage` changes.
 * @param {number} goneMs
 * @param {unknown} [stage] For elements that appear later than their component.
 */
export function useDelays(goneMs, stage) {
  const appearedAt = useMemo(() => goneMs, [stage]);
  return (/** @type {number} */ atMs) => `${Math.round(atMs - appearedAt)}ms`;
}
