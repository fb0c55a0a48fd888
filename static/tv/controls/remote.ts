// A TV remote has arrows and Enter. The arrows walk through the controls, round and round.

import { useEffect, useState } from "preact/hooks";
import { cycleFocus, keepTabInside } from "../../common/ui/focus";

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

const IDLE_MS = 3000;
const SIGNS_OF_LIFE = ["keydown", "mousemove", "touchstart"];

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

export function keepFocus(panel: HTMLElement) {
  if (!panel.contains(document.activeElement)) cycleFocus(panel, 1);
}

/** Whether someone has touched the remote or the mouse in the last few seconds. */
export function useRemoteInHand() {
  const [inHand, setInHand] = useState(false);
  useEffect(() => {
    let timer = 0;
    const touched = () => {
      setInHand(true);
      clearTimeout(timer);
      timer = setTimeout(() => setInHand(false), IDLE_MS);
    };
    SIGNS_OF_LIFE.forEach((type) => document.addEventListener(type, touched));
    return () => SIGNS_OF_LIFE.forEach((type) => document.removeEventListener(type, touched));
  }, []);
  return inHand;
}

const movesCaret = ({ target, key }: KeyboardEvent) =>
  target instanceof HTMLInputElement && (key === "ArrowLeft" || key === "ArrowRight");
