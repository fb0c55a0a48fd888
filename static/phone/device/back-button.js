// Gives the phone's Back a step to take other than out of the game, for as long as a sheet is open.

import { useLayoutEffect, useRef } from "../../common/ui/preact.js";

const STEP = "sheet";

/**
 * Call this in the root.
 * @param {boolean} sheetOpen
 * @param {() => void} close Read once.
 */
export function useBackButton(sheetOpen, close) {
  const open = useRef(sheetOpen);
  /** Taking the step away again takes a moment, and is reported just as a press of Back is. */
  const unwinding = useRef(false);
  open.current = sheetOpen;

  function keepInStep() {
    const hasStep = history.state === STEP;
    if (unwinding.current || hasStep === open.current) return;
    unwinding.current = hasStep;
    if (hasStep) history.back();
    else history.pushState(STEP, "");
  }

  useLayoutEffect(keepInStep, [sheetOpen]);
  useLayoutEffect(() => {
    const onPop = () => {
      const pressedBack = !unwinding.current && open.current;
      unwinding.current = false;
      if (pressedBack) close();
      else keepInStep();
    };
    window.addEventListener("popstate", onPop);
    return () => window.removeEventListener("popstate", onPop);
  }, []);
}
