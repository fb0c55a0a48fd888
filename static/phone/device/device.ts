// What is the same for everyone who plays on this phone.

import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Match } from "../../common/generated/types";
import type { Keeper } from "../../common/store/kept";
import type { Shown } from "../../common/store/store";
import { recall, remember } from "../../common/ui/storage";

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

export type Preference = "fourColour" | "awake" | "vibrate" | "hidden";

export interface Device {
  prefers: Record<Preference, boolean>;
  toggle: (preference: Preference) => void;
  addSomeone: () => void;
  /** From now on the phone is this token's alone. */
  belongTo: (token: string) => void;
  /** A finished match that stays on screen, whoever holds the phone, while the table moves on. */
  podium: Keeper<Match, Shown[]>;
}

export const DeviceContext = createContext<Device | null>(null);
export const useDevice = () => useContext(DeviceContext)!;
