// Browsers make a click only of a lone finger. This makes one of a tap beside a resting thumb too.

/** A touch that lasts longer is resting, and one that travels further is scrolling. */
const LONGEST_TAP_MS = 700;
const FURTHEST_TAP_PX = 12;

/** Call this once, as the page starts. */
export function hearEveryFinger() {
  const fingers: Map<number, { x: number; y: number; startedAt: number; inCompany: boolean }> =
    new Map();

  function onStart({ changedTouches, touches, timeStamp }: TouchEvent) {
    for (const { identifier, screenX: x, screenY: y } of Array.from(changedTouches)) {
      fingers.set(identifier, { x, y, startedAt: timeStamp, inCompany: false });
    }
    if (touches.length > 1) fingers.forEach((finger) => (finger.inCompany = true));
  }

  function onMove({ changedTouches }: TouchEvent) {
    for (const { identifier, screenX, screenY } of Array.from(changedTouches)) {
      const finger = fingers.get(identifier);
      if (finger && Math.hypot(screenX - finger.x, screenY - finger.y) > FURTHEST_TAP_PX) {
        fingers.delete(identifier);
      }
    }
  }

  function onEnd(event: TouchEvent) {
    for (const touch of Array.from(event.changedTouches)) {
      const finger = fingers.get(touch.identifier);
      fingers.delete(touch.identifier);
      if (finger?.inCompany && event.timeStamp - finger.startedAt <= LONGEST_TAP_MS) {
        // A browser that would make a click of its own must not make a second.
        if (event.cancelable) event.preventDefault();
        click(touch);
      }
    }
  }

  document.addEventListener("touchstart", onStart, { capture: true, passive: true });
  document.addEventListener("touchmove", onMove, { capture: true, passive: true });
  document.addEventListener("touchend", onEnd, { capture: true, passive: false });
}

function click({ target, clientX, clientY, screenX, screenY }: Touch) {
  if (!(target instanceof Element) || target.closest(":disabled")) return;
  if (target instanceof HTMLInputElement) target.focus();
  const place = { clientX, clientY, screenX, screenY };
  target.dispatchEvent(
    new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, ...place }),
  );
}
