// Tells the table that someone has touched this phone, when the table is wondering where they are.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../../common/generated/types";
import { inGame } from "../../common/table/situation";
import type { Phone } from "../types";

/** Well inside the silence after which a table may deal without its host. */
const HOST_EVERY_MS = 5000;

export function usePresence(phone: Phone) {
  const latest = useRef(phone);
  latest.current = phone;
  useLayoutEffect(() => {
    let toldAt = -Infinity;
    function report({ timeStamp }: Event) {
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

const isAwaitedHost = (view: View) =>
  view.you !== null && view.you.host && (view.paused || !inGame(view));
