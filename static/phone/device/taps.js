// Makes a doubled tap act once, even when its second half lands on whatever replaced the button.

import { useMemo } from "../../common/ui/preact.js";
import { useRedrawIn } from "../../common/ui/redraw.js";

/** @import { Ack, Act } from "../../common/link/view" */

const DOUBLE_MS = 400;
const SAME_SPOT_PX = 24;
const SETTLE_MS = 700;

/**
 * @typedef {object} Tap
 * @property {MouseEvent} click
 * @property {Element | null} control What it pressed.
 * @property {string} place Where that stood at the time.
 */

export function ignoreDoubledTaps() {
  let byFinger = false;
  /** @type {Tap | null} */
  let heeded = null;

  /** @param {MouseEvent} click */
  function isDoubled(click) {
    if (heeded === null) return false;
    const first = heeded.click;
    // A mouse counts its own clicks. Not every phone counts taps, so those are timed.
    const soonAfter = byFinger ? click.timeStamp - first.timeStamp < DOUBLE_MS : click.detail > 1;
    const apart = Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY);
    return soonAfter && apart < SAME_SPOT_PX && !isOnNeighbour(click, heeded);
  }

  /** @param {MouseEvent} click */
  function sift(click) {
    const byKeyboard = click.detail === 0;
    if (byKeyboard) return;
    if (isDoubled(click)) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      const control = controlOf(click.target);
      heeded = { click, control, place: placeOf(control) };
    }
  }

  document.addEventListener("pointerdown", (event) => (byFinger = event.pointerType === "touch"));
  document.addEventListener("click", sift, true);
  document.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}

/**
 * Whether a tap is on another control, while the first still stands uncovered where it stood.
 * Nothing has then slid under the finger: it has moved on, as from one card to the next.
 * @param {MouseEvent} click
 * @param {Tap} first
 */
function isOnNeighbour(click, { control, place }) {
  if (!control || control === controlOf(click.target) || placeOf(control) !== place) return false;
  const { left, top, width, height } = control.getBoundingClientRect();
  return controlOf(document.elementFromPoint(left + width / 2, top + height / 2)) === control;
}

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? target.closest("button, a") : null);

/** @param {Element | null} control */
const placeOf = (control) => JSON.stringify(control && control.getBoundingClientRect());

/**
 * On slow Wi-Fi a button seems dead and is pressed again. That press shares the first one's answer.
 * @param {Act} act
 * @returns {Act}
 */
export function onceWhileUnanswered(act) {
  /** @type {Map<string, Promise<Ack>>} */
  const unanswered = new Map();
  return (command) => {
    const key = JSON.stringify(command);
    const answer = unanswered.get(key) || act(command).finally(() => unanswered.delete(key));
    unanswered.set(key, answer);
    return answer;
  };
}

/** Whether the calling component has been up for long enough that a tap is meant for it. */
export function useSettled() {
  const shownAt = useMemo(() => performance.now(), []);
  const waitMs = shownAt + SETTLE_MS - performance.now();
  useRedrawIn(waitMs > 0 ? waitMs : null);
  return waitMs <= 0;
}
