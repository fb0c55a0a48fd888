// Whose phone this is. A seat goes by token, so each person who is handed the phone has their own.

import { randomToken } from "../../common/link/token.js";
import { useLayoutEffect } from "../../common/ui/preact.js";
import { recall, remember } from "../../common/ui/settings.js";

/** @import { Line } from "../device/lines.js" */
/** @import { Phone } from "../phone" */

/** Whoever last played on this phone, or null. */
export function lastOwner() {
  const name = recall("name");
  return name ? { name, character: recall("character") } : null;
}

/** @param {Line} line The phone's own. However they came by their place, the door will know them. */
export function useOwnerRemembered({ view }) {
  const { name = "", character = "" } = (view && view.you) || {};
  useLayoutEffect(() => {
    if (!name) return;
    remember("name", name);
    remember("character", character);
  }, [name, character]);
}

/** @param {string} name */
const shelfOf = (name) => `token_of.${name.trim().toLowerCase()}`;

/** @type {(phone: Phone, name: string) => string | null} That of someone who handed this phone on. */
export function shelvedToken({ token }, name) {
  const owner = lastOwner();
  const isOwner = owner !== null && shelfOf(owner.name) === shelfOf(name);
  const shelved = !isOwner && recall(shelfOf(name));
  return shelved && shelved !== token ? shelved : null;
}

/**
 * The last owner's token is put by under their name, since tonight's wins go with it.
 * @param {Phone} phone With nobody at the table.
 * @param {string} [token] That of the next owner, if they have had the phone before.
 */
export function changeHands(phone, token = randomToken()) {
  const owner = lastOwner();
  if (owner) remember(shelfOf(owner.name), phone.token);
  remember("name", "");
  phone.belongTo(token);
}
