// Small hooks: an element's size, redrawing in step with time, and not redrawing at all.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { language, type Values } from "../text/i18n";

export type Box = { width: number; height: number };

/** Give `ref` to an element that lasts as long as the caller. `box` is empty until it is drawn. */
export function useBox() {
  const ref = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current!;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      setBox((last) => (last.width === width && last.height === height ? last : { width, height }));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return { ref, box };
}

export function useRedraw() {
  const [, setRedraws] = useState(0);
  return () => setRedraws((count) => count + 1);
}

/** Redraws the calling component after `ms`, or never if that is null or Infinity. */
export function useRedrawIn(ms: number | null) {
  const redraw = useRedraw();
  // The effect runs once the whole page is drawn, which on an old phone is much later.
  const dueAt = performance.now() + (ms ?? Infinity);
  useLayoutEffect(() => {
    if (dueAt === Infinity) return undefined;
    const timer = setTimeout(redraw, Math.ceil(dueAt - performance.now()));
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

/**
 * Most views change a few fields, and the others stay the same objects.
 * @param draw It uses no hooks, and is always given the same props.
 */
export const unchanging =
  <Props extends object>(draw: (props: Props) => ComponentChildren) =>
  (props: Props) =>
    useMemo(() => draw(props), [language(), ...Object.values<unknown>(props as Values)]);
