// The random token that this device's seat belongs to, and those of anyone who shares the device.

import { table } from "../page";
import { recall, remember } from "../ui/storage";

const TOKEN = /[0-9a-f]{48}/g;
const YEAR_S = 365 * 24 * 60 * 60;

export function deviceToken() {
  const [token = randomToken()] = kept("token");
  keep("token", [token]);
  return token;
}

/** The device's own token, and then those of the others who play on it at that table. */
export function tokensOnDevice(code = table) {
  return Array.from(new Set([deviceToken(), ...kept(`sharers.${code}`)]));
}

/** The same as it is stored now, perhaps by another tab. It is empty where nothing can be stored. */
export const storedTokens = () => [...kept("token"), ...kept(`sharers.${table}`)];

/** The first becomes the device's own. */
export function keepTokens([own, ...others]: string[]) {
  keep("token", [own]);
  keep(`sharers.${table}`, others);
}

/** Kept twice: a cookie outlives a change of port, and storage outlives cleared cookies. */
function keep(name: string, tokens: string[]) {
  const value = tokens.join("-");
  document.cookie = `cheat_party_${name}=${value}; max-age=${YEAR_S}; path=/; samesite=strict`;
  remember(name, value);
}

function kept(name: string): string[] {
  const cookie = document.cookie
    .split("; ")
    .find((each) => each.startsWith(`cheat_party_${name}=`));
  return (cookie || "").match(TOKEN) || (recall(name) || "").match(TOKEN) || [];
}

export function randomToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
