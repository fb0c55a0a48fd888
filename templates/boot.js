// Written into each page, for when its own script or styles are lost on the way.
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
