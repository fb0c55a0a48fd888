// Text that shrinks until it fits its box, so that no name, language or text size moves a button.

import { html, useLayoutEffect, useRef } from "../../common/ui/preact.js";

const SHRINK = 0.92;
const SMALLEST_PX = 8;

/**
 * Fills its parent, whose size must not depend on it.
 * @param {{children: unknown}} props
 */
export function Fit({ children }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const fitted = useRef(/** @type {string | null} */ (null));

  useLayoutEffect(() => {
    const box = /** @type {HTMLElement} */ (ref.current);
    // Measuring forces a layout, and most views leave the words as they were.
    if (fitted.current === box.textContent) return;
    fitted.current = box.textContent;
    shrink(box);
    if (document.fonts.status === "loading") document.fonts.ready.then(() => shrink(box));
  });

  useLayoutEffect(() => {
    const box = /** @type {HTMLElement} */ (ref.current);
    const observer = new ResizeObserver(() => shrink(box));
    observer.observe(box);
    // One em wide, so that a change of text size is noticed in a box that keeps its own.
    observer.observe(/** @type {HTMLElement} */ (box.lastElementChild));
    return () => observer.disconnect();
  }, []);

  return html`<span class="fit" ref=${ref}><span>${children}</span><i></i></span>`;
}

/** @param {HTMLElement} box */
function shrink(box) {
  const text = /** @type {HTMLElement} */ (box.firstElementChild);
  for (let px = parseFloat(getComputedStyle(box).fontSize); px >= SMALLEST_PX; px *= SHRINK) {
    text.style.fontSize = `${px}px`;
    if (text.offsetHeight <= box.clientHeight && text.scrollWidth <= box.clientWidth) return;
  }
}
