// A TV remote has arrows and Enter. The arrows walk through the controls, round and round.

/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export function followRemote() {
  document.addEventListener("keydown", (event) => {
    const panel = document.querySelector("[role=dialog]");
    const step = panel && event.key === "Tab" ? (event.shiftKey ? -1 : 1) : STEPS[event.key];
    if (!step || event.altKey || event.metaKey || movesCaret(event)) return;
    event.preventDefault();
    const stops = Array.from((panel || document).querySelectorAll("a, button, input"));
    const at = stops.findIndex((stop) => stop === document.activeElement);
    // The first press lands on the sound button, which is what a remote is most often picked up for.
    const first = stops.find((stop) => stop.matches(".tv-controls button")) || stops[0];
    const next = at < 0 ? first : stops[(at + step + stops.length) % stops.length];
    if (next instanceof HTMLElement) next.focus();
  });
}

/** @param {KeyboardEvent} event */
const movesCaret = ({ target, key }) =>
  target instanceof HTMLInputElement && (key === "ArrowLeft" || key === "ArrowRight");
