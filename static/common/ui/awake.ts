// Keeps the screen on, as far as a browser allows. Plain http has no Wake Lock, so a video plays.

import { useEffect } from "preact/hooks";

type Keeper = { hold: () => Promise<unknown>; release: () => void };

const CHANCES = ["click", "keydown", "visibilitychange"];

export function useScreenAwake(wanted: boolean) {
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

function wakeLock(): Keeper {
  let lock: WakeLockSentinel | null = null;
  return {
    async hold() {
      if (!lock || lock.released) lock = await navigator.wakeLock.request("screen");
    },
    release: () => lock?.release(),
  };
}

/**
 * An endless stream of one blank frame. Chromium is content with it muted, if it is in sight.
 * Safari wants sound with it, which would stop the guest's own music unless the two may mix.
 */
function blankVideo(): Keeper {
  const session = navigator.audioSession;
  const video = document.createElement("video");
  let silence: AudioContext | null = null;
  video.className = "keeps-awake";
  video.width = video.height = 2;
  Object.assign(video.style, { position: "fixed", top: 0, left: 0, pointerEvents: "none" });
  video.setAttribute("playsinline", "");
  video.setAttribute("aria-hidden", "true");

  function start() {
    const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
    const paint = canvas.getContext("2d") as CanvasRenderingContext2D;
    const stream = canvas.captureStream();
    if (session && window.AudioContext) {
      session.type = "ambient";
      silence = new AudioContext();
      stream.addTrack(silence.createMediaStreamDestination().stream.getAudioTracks()[0]);
    }
    video.muted = silence === null;
    video.srcObject = stream;
    paint.fillRect(0, 0, canvas.width, canvas.height);
    document.body.appendChild(video);
  }

  return {
    async hold() {
      if (!video.srcObject) start();
      await Promise.all([silence?.resume(), video.play()]);
    },
    release() {
      video.pause();
      video.remove();
      silence?.close();
    },
  };
}
