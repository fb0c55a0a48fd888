// Gives the phone's Back a step to take other than out of the game, for as long as a sheet is open.
// The state is the page's and not a component's, because a shared phone replaces its whole screen.

import { useLayoutEffect } from "preact/hooks";

const STEP = "sheet";

let closeSheet: (() => void) | null = null;
/** Taking the step away again takes a moment, and is reported just as a press of Back is. */
let unwinding = false;

window.addEventListener("popstate", () => {
  const pressedBack = !unwinding;
  unwinding = false;
  if (pressedBack && closeSheet) closeSheet();
  else keepInStep();
});

/**
 * Call this in the root.
 * @param close Read as the sheet opens.
 */
export function useBackButton(sheetOpen: boolean, close: () => void) {
  useLayoutEffect(() => {
    closeSheet = sheetOpen ? close : null;
    keepInStep();
  }, [sheetOpen]);
}

function keepInStep() {
  const hasStep = history.state === STEP;
  if (unwinding || hasStep === (closeSheet !== null)) return;
  unwinding = hasStep;
  if (hasStep) history.back();
  else history.pushState(STEP, "");
}
