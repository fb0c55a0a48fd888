// The latest match that this phone has seen played out. It is stored, since a reload must be harmless.

import { assets } from "../../common/link/page.js";
import { recall, remember } from "../../common/ui/settings.js";

/** @import { Match, View } from "../../common/link/view" */

/** A podium is tonight's for this long. */
const KEPT_MS = 3 * 60 * 60 * 1000;

/** `assets` names the release, and another's match may have another shape. */
let last = /** @type {{assets: string, table: string, at: number, match: Match} | null} */ (null);
try {
  last = JSON.parse(recall("podium") || "null");
} catch (_damaged) {
  // There is then no podium to go back to.
}
let wasUp = recall("podium_up") === "true";

/** @type {(view: View, match: Match) => void} */
export function storePodium({ table }, match) {
  last = { assets, table, at: Date.now(), match };
  remember("podium", JSON.stringify(last));
}

/** @param {View} view */
export const lastPodium = ({ table }) =>
  last && last.assets === assets && last.table === table && Date.now() - last.at < KEPT_MS
    ? last.match
    : null;

/** Whether it was on screen when the page last closed. That holds until anything newer is noted. */
export const wasPodiumUp = () => wasUp;

/** @param {boolean} isUp */
export function notePodiumUp(isUp) {
  wasUp = false;
  remember("podium_up", String(isUp));
}
