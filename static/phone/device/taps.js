// Makes a doubled tap act once, even when its second half lands on whatever replaced the button.

/** @import { Ack, Act } from "../../common/link/view" */

const DOUBLE_MS = 400;
const SAME_SPOT_PX = 24;

export function ignoreDoubledTaps() {
  let byFinger = false;
  /** @type {MouseEvent | null} */
  let heeded = null;

  /** @param {MouseEvent} click */
  function isDoubled(click) {
    // A mouse counts its own clicks. Not every phone counts taps, so those are timed.
    if (!byFinger) return click.detail > 1;
    return (
      heeded !== null &&
      click.timeStamp - heeded.timeStamp < DOUBLE_MS &&
      Math.hypot(click.clientX - heeded.clientX, click.clientY - heeded.clientY) < SAME_SPOT_PX
    );
  }

  /** @param {MouseEvent} click */
  function sift(click) {
    const byKeyboard = click.detail === 0;
    if (byKeyboard) return;
    if (isDoubled(click)) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      heeded = click;
    }
  }

  document.addEventListener("pointerdown", (event) => (byFinger = event.pointerType === "touch"));
  document.addEventListener("click", sift, true);
  document.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}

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
