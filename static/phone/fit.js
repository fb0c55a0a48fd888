// Text that shrinks until it fits its box, so that no name, language or text size moves a button.

import { html, useLayoutEffect, useRef } from "../common/ui.js";

const SHRINK = 0.92;
const SMALLEST = 0.25;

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
    return () => observer.disconnect();
  }, []);

  return html`<span class="fit" ref=${ref}><span>${children}</span></span>`;
}

/** @param {HTMLElement} box */
function shrink(box) {
  const text = /** @type {HTMLElement} */ (box.firstElementChild);
  for (let scale = 1; scale > SMALLEST; scale *= SHRINK) {
    text.style.fontSize = `${scale}em`;
    if (text.offsetHeight <= box.clientHeight && text.scrollWidth <= box.clientWidth) return;
  }
}
