// Text of any length in a box of a fixed size: names and translations vary tenfold.

import { classes, html, useLayoutEffect, useRef } from "./preact.js";

const STEP = 0.92;

/**
 * Starts from the size that the stylesheet gives it, and shrinks until it fits, down to the length
 * in the custom property `--smallest-text`.
 * @param {{as?: string, class?: string, children: unknown}} props
 */
export function Fit({ as = "p", class: className, children }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const fitted = useRef("");

  useLayoutEffect(() => {
    const box = /** @type {HTMLElement} */ (ref.current);
    // Measuring forces a layout, and most views leave the words as they were.
    const content = `${className} ${box.textContent}`;
    if (content !== fitted.current) shrink(box);
    fitted.current = content;
  });
  useRemeasure(ref, shrink);
  return html`<${as} ref=${ref} class=${classes("fitted", className)}><span>${children}</span><i /><//>`;
}

/**
 * A `Fit` that fills its parent, whose size must not depend on it, and takes its alignment.
 * @param {{children: unknown}} props
 */
export const Fill = ({ children }) => html`<${Fit} as="span" class="fills">${children}<//>`;

/**
 * Calls `measure` when a box, the size of its text or a typeface changes.
 * @param {{current: HTMLElement | null}} ref A box of class "fitted".
 * @param {(box: HTMLElement) => unknown} measure Read once.
 */
export function useRemeasure(ref, measure) {
  useLayoutEffect(() => {
    const box = /** @type {HTMLElement} */ (ref.current);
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

/** @param {HTMLElement} box Of class "fitted". */
export function overflows(box) {
  const text = textOf(box);
  return text.offsetHeight > box.clientHeight + 1 || text.scrollWidth > text.clientWidth;
}

/** @param {HTMLElement} box */
function shrink(box) {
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

/** @param {HTMLElement} box */
const textOf = (box) => /** @type {HTMLElement} */ (box.firstElementChild);

/** @param {HTMLElement} box Its unseen gauge is one em wide and as tall as the smallest text. */
const gaugeOf = (box) => /** @type {HTMLElement} */ (box.lastElementChild);
