// This device's switches, which it remembers.

import { recall, remember } from "../../common/ui/storage";
import { useState } from "preact/hooks";

import type { Preference } from "../types";

export function usePreferences() {
  const [prefers, setPrefers] = useState(() => ({
    fourColour: recall("fourColour") === "true",
    hidden: recall("hidden") === "true",
    awake: recall("awake") !== "false",
    vibrate: recall("vibrate") !== "false",
  }));
  const toggle = (name: Preference) => {
    remember(name, String(!prefers[name]));
    setPrefers({ ...prefers, [name]: !prefers[name] });
  };
  return { prefers, toggle };
}
