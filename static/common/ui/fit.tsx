// Text of any length in a box of a fixed size: names and translations vary tenfold.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "./helpers";

const STEP = 0.92;

/**
 * Starts from the size that the stylesheet gives it, and shrinks until it fits, down to the length
 * in the custom property `--smallest-text`.
 */
export function Fit({
  as: Tag = "p",
  class: className,
  children,
}: {
  as?: "p" | "span" | "h1" | "h2";
  class?: string;
  children: ComponentChildren;
}) {
  const ref = useRef<HTMLParagraphElement>(null);
  const fitted = useRef("");

  useLayoutEffect(() => {
    const box = ref.current!;
    // Measuring forces a layout, and most views leave the words as they were.
    const content = `${className} ${box.textContent}`;
    if (content !== fitted.current) shrink(box);
    fitted.current = content;
  });
  useRemeasure(ref, shrink);
  return (
    <Tag ref={ref} class={classes("fitted", className)}>
      <span>{children}</span>
      <i />
    </Tag>
  );
}

/** A `Fit` that fills its parent, whose size must not depend on it, and takes its alignment. */
export const Fill = ({ children }: { children: ComponentChildren }) => (
  <Fit as="span" class="fills">
    {children}
  </Fit>
);

/**
 * Calls `measure` when a box, the size of its text or a typeface changes.
 * @param ref A box of class "fitted".
 * @param measure Read once.
 */
export function useRemeasure(
  ref: { current: HTMLElement | null },
  measure: (box: HTMLElement) => unknown,
) {
  useLayoutEffect(() => {
    const box = ref.current!;
    const again = () => measure(box);
    const observer = new ResizeObserver(again);
    observer.observe(box);
    observer.observe(gaugeOf(box));
    document.fonts.addEventListener("loadingdone", again);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", again);
    };
  }, []);
}

/** @param box Of class "fitted". */
export function overflows(box: HTMLElement) {
  const text = textOf(box);
  return text.offsetHeight > box.clientHeight + 1 || text.scrollWidth > text.clientWidth;
}

function shrink(box: HTMLElement) {
  const { style } = textOf(box);
  style.fontSize = style.overflowWrap = "";
  if (!overflows(box)) return;
  const gauge = getComputedStyle(gaugeOf(box));
  const smallest = parseFloat(gauge.minHeight) / parseFloat(gauge.fontSize);
  for (let scale = 1; scale > smallest && overflows(box);) {
    scale = Math.max(smallest, scale * STEP);
    style.fontSize = `${scale}em`;
  }
  // Only what is too long even at the smallest size is broken inside a word.
  if (overflows(box)) style.overflowWrap = "break-word";
}

const textOf = (box: HTMLElement) => box.firstElementChild as HTMLElement;

/** Its unseen gauge is one em wide and as tall as the smallest text. */
const gaugeOf = (box: HTMLElement) => box.lastElementChild as HTMLElement;
