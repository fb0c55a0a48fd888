// Tells the table that someone has touched this phone, when the table is wondering where they are.

import { useLayoutEffect, useRef } from "../../common/ui/preact.js";
import { inGame } from "../standing.js";

/** @import { View } from "../../common/link/view" */
/** @import { Phone } from "../phone" */

/** Well inside the silence after which a table may deal without its host. */
const HOST_EVERY_MS = 5000;

/** @param {Phone} phone */
export function usePresence(phone) {
  const latest = useRef(phone);
  latest.current = phone;
  useLayoutEffect(() => {
    let toldAt = -Infinity;
    /** @param {Event} touch */
    function report({ timeStamp }) {
      const { view, act } = latest.current;
      const idle = view.you !== null && view.you.standing === "idle";
      if (!idle && !(isAwaitedHost(view) && timeStamp - toldAt > HOST_EVERY_MS)) return;
      toldAt = timeStamp;
      act({ do: "here" });
    }
    // Not as the finger goes down, or the answer would move the screen from under it.
    const touches = ["pointerup", "pointercancel", "keyup"];
    touches.forEach((type) => document.addEventListener(type, report));
    return () => touches.forEach((type) => document.removeEventListener(type, report));
  }, []);
}

/** @param {View} view */
const isAwaitedHost = (view) =>
  view.you !== null && view.you.host && (view.paused || !inGame(view));
