// Text of any length in a box of a fixed size: names and translations vary tenfold.

import { classes, html, useLayoutEffect, useRef } from "../common/ui/preact.js";

/** 28 px at 1080p, the least that reads from a sofa. */
const SMALLEST_REM = 1.4;
const STEP = 0.92;

/**
 * Starts from the size that the stylesheet gives it, and shrinks until it fits.
 * @param {{as?: string, class?: string, children: unknown}} props
 */
export function Fit({ as = "p", class: className, children }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const fitted = useRef("");
  const refit = () => box.current && shrink(box.current);

  useLayoutEffect(() => {
    const content = `${className} ${box.current && box.current.textContent}`;
    if (content !== fitted.current) refit();
    fitted.current = content;
  });
  useRemeasure(refit);
  return html`<${as} ref=${box} class=${classes("tv-fit", className)}><span>${children}</span><//>`;
}

/** @param {() => unknown} measure Called when text may have changed its size. Read once. */
export function useRemeasure(measure) {
  useLayoutEffect(() => {
    window.addEventListener("resize", measure);
    document.fonts.addEventListener("loadingdone", measure);
    return () => {
      window.removeEventListener("resize", measure);
      document.fonts.removeEventListener("loadingdone", measure);
    };
  }, []);
}

/** @param {HTMLElement} box Of class "tv-fit". */
export function overflows(box) {
  const text = /** @type {HTMLElement} */ (box.firstElementChild);
  return text.offsetHeight > box.clientHeight + 1 || text.scrollWidth > box.clientWidth + 1;
}

/** @param {HTMLElement} box */
function shrink(box) {
  box.style.fontSize = box.style.overflowWrap = "";
  if (!overflows(box)) return;
  let rem = fontPixels(box) / fontPixels(document.documentElement);
  while (rem > SMALLEST_REM && overflows(box)) {
    rem = Math.max(SMALLEST_REM, rem * STEP);
    box.style.fontSize = `${rem}rem`;
  }
  // Only what is too long even at the smallest size is broken inside a word.
  box.style.overflowWrap = "break-word";
}

/** @param {HTMLElement} element */
const fontPixels = (element) => parseFloat(getComputedStyle(element).fontSize);
