// The random token that this device's seat belongs to.

import { recall, remember } from "../ui/settings.js";

const COOKIE = /(?:^|; )cheat_party_token=([0-9a-f]{48})(?:;|$)/;
const YEAR_S = 365 * 24 * 60 * 60;

/** Kept twice: a cookie outlives a change of port, and storage outlives cleared cookies. */
export function deviceToken() {
  const cookie = COOKIE.exec(document.cookie);
  return keepAsDeviceToken((cookie && cookie[1]) || recall("token") || randomToken());
}

/** @param {string} token */
export function keepAsDeviceToken(token) {
  document.cookie = `cheat_party_token=${token}; max-age=${YEAR_S}; path=/; samesite=strict`;
  remember("token", token);
  return token;
}

export function randomToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
