// Whose phone this is. A seat goes by token, so each person who is handed the phone gets their own.

import { useLayoutEffect } from "preact/hooks";
import { randomToken } from "../../common/connection/token";
import { recall, remember } from "../../common/ui/storage";
import type { Connection } from "../device/connections";
import type { Device } from "../device/device";

/** Whoever last played on this phone, or null. `id` is their member's, or empty. */
export function lastOwner() {
  const name = recall("name");
  return name ? { name, character: recall("character") ?? "", id: recall("member") ?? "" } : null;
}

/** The phone's own. However they came by their place, the door will know them. */
export function useOwnerRemembered({ view }: Connection) {
  const { name = "", character = "", member = null } = view?.you || {};
  useLayoutEffect(() => {
    if (!name) return;
    remember("name", name);
    remember("character", character);
    remember("member", member ?? "");
  }, [name, character, member]);
}

/** Call this with nobody at the table by this phone. */
export function changeHands(device: Device) {
  remember("name", "");
  device.belongTo(randomToken());
}
