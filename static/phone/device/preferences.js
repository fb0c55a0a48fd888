// This device's switches, which it remembers.

import { recall, remember } from "../../common/ui/settings.js";
import { useState } from "../../common/ui/preact.js";

/** @import { Preference } from "../phone" */

export function usePreferences() {
  const [prefers, setPrefers] = useState(() => ({
    fourColour: recall("fourColour") === "true",
    hidden: recall("hidden") === "true",
    awake: recall("awake") !== "false",
    vibrate: recall("vibrate") !== "false",
  }));
  /** @param {Preference} name */
  const toggle = (name) => {
    remember(name, String(!prefers[name]));
    setPrefers({ ...prefers, [name]: !prefers[name] });
  };
  return { prefers, toggle };
}
