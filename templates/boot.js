// Written into each page, for the time before its own script runs.

// A tap on the door that the server drew waits for phone/join/early-door.ts. Enter also clicks.
addEventListener("click", (event) => {
  const button = event.target.closest("#early-door button");
  if (!button) return;
  event.preventDefault();
  document.getElementById("early-door").dataset.tapped = button.value;
});

// If the page's script or styles are lost on the way, it loads again.
{
  const CHECK_EVERY_MS = 8000;
  let state = "loading";
  let request = new AbortController();
  const fail = ({ target }) => {
    if (state === "loading" && target !== window) state = "failed";
  };
  addEventListener("error", fail, true);
  addEventListener("DOMContentLoaded", () => state === "loading" && (state = "loaded"));
  const timer = setInterval(() => {
    if (state === "loaded") return clearInterval(timer);
    request.abort();
    request = new AbortController();
    return fetch("health", { signal: request.signal }).then(
      ({ ok }) => ok && state !== "loaded" && location.reload(),
      () => {},
    );
  }, CHECK_EVERY_MS);
}
