// Drawing in step with time: a redraw after a while, and CSS delays for what has already begun.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";

/**
 * Redraw the calling component after a while.
 * @param ms With null or Infinity, never.
 */
export function useRedrawIn(ms: number | null) {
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
 * @param stage For elements that appear later than their component.
 */
export function useDelays(goneMs: number, stage?: unknown) {
  const appearedAt = useMemo(() => goneMs, [stage]);
  return (atMs: number) => `${Math.round(atMs - appearedAt)}ms`;
}
