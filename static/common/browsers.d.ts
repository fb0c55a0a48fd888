// What some browsers have beyond the standard.

interface Window {
  webkitAudioContext?: typeof AudioContext;
}

interface Navigator {
  audioSession?: { type: string };
}

interface Document {
  webkitFullscreenElement?: Element;
  webkitExitFullscreen?: () => void;
}

interface Element {
  webkitRequestFullscreen?: () => void;
}
