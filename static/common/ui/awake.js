// Keeps the screen on, as far as a browser allows. Plain http has no Wake Lock, so a video plays.

import { useEffect } from "./preact.js";

/** @typedef {{hold: () => Promise<unknown>, release: () => void}} Keeper */

const CHANCES = ["click", "keydown", "visibilitychange"];

/** @param {boolean} wanted */
export function useScreenAwake(wanted) {
  useEffect(() => {
    if (!wanted) return undefined;
    const keeper = "wakeLock" in navigator ? wakeLock() : blankVideo();
    // Either kind ends when the page is hidden, and may be refused without a tap: every tap asks.
    const hold = () => keeper.hold().catch(() => undefined);
    CHANCES.forEach((type) => document.addEventListener(type, hold));
    if ("wakeLock" in navigator) hold();
    return () => {
      CHANCES.forEach((type) => document.removeEventListener(type, hold));
      keeper.release();
    };
  }, [wanted]);
}

/** @returns {Keeper} */
function wakeLock() {
  /** @type {WakeLockSentinel | null} */
  let lock = null;
  return {
    async hold() {
      if (!lock || lock.released) lock = await navigator.wakeLock.request("screen");
    },
    release: () => lock && lock.release(),
  };
}

/**
 * Phones stay awake for a video only if it has sound and does not loop, so this is an endless
 * stream of one blank frame and silence.
 * @returns {Keeper}
 */
function blankVideo() {
  const video = document.createElement("video");
  const canvas = document.createElement("canvas");
  /** @type {AudioContext | null} */
  let silence = null;
  video.className = "for-readers keeps-awake";
  video.setAttribute("playsinline", "");
  video.setAttribute("aria-hidden", "true");
  canvas.width = canvas.height = 16;
  return {
    async hold() {
      if (!silence) {
        const paint = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
        const stream = canvas.captureStream();
        silence = new AudioContext();
        stream.addTrack(silence.createMediaStreamDestination().stream.getAudioTracks()[0]);
        video.srcObject = stream;
        paint.fillRect(0, 0, canvas.width, canvas.height);
        document.body.appendChild(video);
      }
      await Promise.all([silence.resume(), video.play()]);
    },
    release() {
      video.pause();
      video.remove();
      if (silence) silence.close();
    },
  };
}
