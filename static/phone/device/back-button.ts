// Gives the phone's Back a step to take other than out of the game, while a sheet or a form is open.
// The state is the page's and not a component's, because a shared phone replaces its whole screen.

import { useLayoutEffect } from "preact/hooks";

const STEP = "sheet";

let goBack: (() => void) | null = null;
/** Taking the step away again takes a moment, and is reported just as a press of Back is. */
let unwinding = false;

window.addEventListener("popstate", () => {
  const pressedBack = !unwinding;
  unwinding = false;
  if (pressedBack && goBack) goBack();
  else keepInStep();
});

/** Call this in whatever draws the whole screen. With null, Back leaves the page as usual. */
export function useBackButton(onBack: (() => void) | null) {
  useLayoutEffect(() => {
    goBack = onBack;
    keepInStep();
  });
}

function keepInStep() {
  const hasStep = history.state === STEP;
  if (unwinding || hasStep === (goBack !== null)) return;
  unwinding = hasStep;
  if (hasStep) history.back();
  else history.pushState(STEP, "");
}
