// The arrow keys scroll only what holds the focus, and most screens here scroll one inner part.

const LINE_PX = 48;

/** Lets them scroll the topmost `data-scrolls` part from wherever the focus is. */
export function scrollWithArrows() {
  document.addEventListener("keydown", (event) => {
    const part = Array.from(document.querySelectorAll("[data-scrolls]")).pop();
    if (!part || event.defaultPrevented || part.contains(document.activeElement)) return;
    const page = part.clientHeight - LINE_PX;
    const distances: Record<string, number | undefined> = {
      ArrowUp: -LINE_PX,
      ArrowDown: LINE_PX,
      PageUp: -page,
      PageDown: page,
    };
    const distance = distances[event.key];
    if (distance === undefined) return;
    event.preventDefault();
    part.scrollTop += distance;
  });
}
