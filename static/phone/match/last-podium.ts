// The latest match that this phone has seen played out. It is stored, since a reload must be harmless.

import { assets } from "../../common/link/page";
import { recall, remember } from "../../common/ui/settings";

import type { Match, View } from "../../common/link/view";

/** A podium is tonight's for this long. */
const KEPT_MS = 3 * 60 * 60 * 1000;

/** `assets` names the release, and another's match may have another shape. */
let last = null as { assets: string; table: string; at: number; match: Match } | null;
try {
  last = JSON.parse(recall("podium") || "null");
} catch (_damaged) {
  // There is then no podium to go back to.
}
let wasUp = recall("podium_up") === "true";

export function storePodium({ table }: View, match: Match): void {
  last = { assets, table, at: Date.now(), match };
  remember("podium", JSON.stringify(last));
}

export const lastPodium = ({ table }: View) =>
  last && last.assets === assets && last.table === table && Date.now() - last.at < KEPT_MS
    ? last.match
    : null;

/** Whether it was on screen when the page last closed. That holds until anything newer is noted. */
export const wasPodiumUp = () => wasUp;

export function notePodiumUp(isUp: boolean) {
  wasUp = false;
  remember("podium_up", String(isUp));
}
