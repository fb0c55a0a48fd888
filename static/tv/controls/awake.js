// Keeps the TV's screen on. Browsers offer this to the host machine's own page, on localhost.

export function stayAwake() {
  const request = () => {
    // A refusal, as on low battery, only means that the screen may dim.
    if (navigator.wakeLock && !document.hidden)
      navigator.wakeLock.request("screen").catch(() => {});
  };
  // The browser lets go of the lock whenever the page is hidden.
  document.addEventListener("visibilitychange", request);
  request();
}
