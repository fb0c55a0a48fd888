// The box in which a match's shared pieces stand on a phone. They grow with its text, and are laid
// out one under another once that leaves no room side by side.

import { html, useLayoutEffect, useRef, useState } from "../../common/ui/preact.js";

/** Three steps of a podium, or a line of the standings, need this many ems. */
const SIDE_BY_SIDE_EM = 17;

/** @param {{children: unknown}} props */
export function Pieces({ children }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [narrow, setNarrow] = useState(false);
  useLayoutEffect(() => {
    const box = /** @type {HTMLElement} */ (ref.current);
    const measure = () =>
      setNarrow(box.clientWidth < SIDE_BY_SIDE_EM * parseFloat(getComputedStyle(box).fontSize));
    // Its gauge is one em tall, so a change in the size of the text is seen as well.
    const observer = new ResizeObserver(measure);
    observer.observe(/** @type {HTMLElement} */ (box.lastElementChild));
    measure();
    return () => observer.disconnect();
  }, []);
  return html`<div class="table-pieces on-phone" data-narrow=${narrow} ref=${ref}>
    ${children}<i class="gauge" />
  </div>`;
}
