// A TV remote has arrows and Enter. The arrows walk through the controls, round and round.

import { cycleFocus, keepTabInside } from "../../common/ui/focus.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export function followRemote() {
  document.addEventListener("keydown", (event) => {
    const panel = document.querySelector("[role=dialog]");
    if (panel) keepTabInside(panel, event);
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey || movesCaret(event)) return;
    event.preventDefault();
    // The first press lands on the sound button, which is what a remote is most often picked up for.
    cycleFocus(panel || document, step, ".tv-controls button");
  });
}

/** @param {KeyboardEvent} event */
const movesCaret = ({ target, key }) =>
  target instanceof HTMLInputElement && (key === "ArrowLeft" || key === "ArrowRight");
