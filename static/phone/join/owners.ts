// Whose phone this is. A seat goes by token, so each person who is handed the phone has their own.

import { useLayoutEffect } from "preact/hooks";
import { randomToken } from "../../common/connection/token";
import { recall, remember } from "../../common/ui/storage";
import type { Connection } from "../device/connections";
import type { Device } from "../device/device";
import type { Phone } from "../types";

/** Whoever last played on this phone, or null. */
export function lastOwner() {
  const name = recall("name");
  return name ? { name, character: recall("character") } : null;
}

/** The phone's own. However they came by their place, the door will know them. */
export function useOwnerRemembered({ view }: Connection) {
  const { name = "", character = "" } = view?.you || {};
  useLayoutEffect(() => {
    if (!name) return;
    remember("name", name);
    remember("character", character);
  }, [name, character]);
}

const shelfOf = (name: string) => `token_of.${name.trim().toLowerCase()}`;

/** That of someone who handed this phone on. */
export function shelvedToken({ token }: Phone, name: string): string | null {
  const owner = lastOwner();
  const isOwner = owner !== null && shelfOf(owner.name) === shelfOf(name);
  const shelved = !isOwner && recall(shelfOf(name));
  return shelved && shelved !== token ? shelved : null;
}

/**
 * The last owner's token is put by under their name, since tonight's wins go with it.
 * @param phone With nobody at the table.
 * @param token That of the next owner, if they have had the phone before.
 */
export function changeHands(phone: Phone, device: Device, token = randomToken()) {
  const owner = lastOwner();
  if (owner) remember(shelfOf(owner.name), phone.token);
  remember("name", "");
  device.belongTo(token);
}
