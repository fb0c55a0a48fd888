// Makes a doubled tap act once, even when its second half lands on whatever replaced the button.

import { useMemo } from "preact/hooks";
import type { Ack, Act } from "../generated/types";
import { useRedrawIn } from "./hooks";

const DOUBLE_MS = 400;
const SAME_SPOT_PX = 24;
const SETTLE_MS = 700;

export interface Tap {
  click: MouseEvent;
  /** What it pressed. */
  control: Element | null;
  /** Where that stood at the time. */
  place: string;
}

/** @param after A selector. After a tap on anything else, the next counts however soon it comes. */
export function ignoreDoubledTaps(after = "*") {
  let byFinger = false;
  let heeded: Tap | null = null;

  function isDoubled(click: MouseEvent) {
    if (heeded === null) return false;
    const first = heeded.click;
    // A mouse counts its own clicks. Not every phone counts taps, so those are timed.
    const soonAfter = byFinger ? click.timeStamp - first.timeStamp < DOUBLE_MS : click.detail > 1;
    const apart = Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY);
    return soonAfter && apart < SAME_SPOT_PX && !isOnNeighbour(click, heeded);
  }

  function sift(click: MouseEvent) {
    const byKeyboard = click.detail === 0;
    if (byKeyboard) return;
    if (isDoubled(click)) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      const control = controlOf(click.target);
      const isGuarded = (click.target as Element).closest(after);
      heeded = isGuarded && { click, control, place: placeOf(control) };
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
 */
function isOnNeighbour(click: MouseEvent, { control, place }: Tap) {
  if (!control || control === controlOf(click.target) || placeOf(control) !== place) return false;
  const { left, top, width, height } = control.getBoundingClientRect();
  return controlOf(document.elementFromPoint(left + width / 2, top + height / 2)) === control;
}

const controlOf = (target: EventTarget | null) =>
  target instanceof Element ? target.closest("button, a") : null;

const placeOf = (control: Element | null) => JSON.stringify(control?.getBoundingClientRect());

/** On slow Wi-Fi a button seems dead and is pressed again. That press shares the first one's answer. */
export function onceWhileUnanswered(act: Act): Act {
  const unanswered = new Map<string, Promise<Ack>>();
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
