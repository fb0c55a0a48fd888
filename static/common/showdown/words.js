// Where a Showdown has got to, and the words for it that the TV and the phones share.

import { wearsPie } from "../store/forfeit.js";
import { t } from "../text/i18n.js";

/** @import { Forfeit, View } from "../link/view" */
/** @typedef {"choosing" | "lifting" | "empty" | "pie" | "splat"} Step */

/** @type {(view: View, forfeit: Forfeit) => Step} The view is the store's, so no step comes early. */
export function stepOf(view, { seat, dish, pie }) {
  if (dish === null) return "choosing";
  if (pie === null) return "lifting";
  if (!pie) return "empty";
  return wearsPie(view, seat) ? "splat" : "pie";
}

/** @type {Record<Step, string>} The loser's face. */
export const FACES = {
  choosing: "caught",
  lifting: "wincing",
  empty: "cleared",
  pie: "caught",
  splat: "pied",
};

/** @type {(view: View, forfeit: Forfeit) => number[]} The dishes brought, the picked one included. */
export function served({ seats }, { seat, dish }) {
  const others = seats[seat].dishes.filter((each) => each !== dish);
  return (dish === null ? others : [...others, dish]).sort((one, other) => one - other);
}

/** @param {number} count Of covered dishes. */
export const oddsText = (count) => t("showdown.odds", { count });

/** @type {(count: number) => [key: string, values: Record<string, unknown>]} */
export const hidesLine = (count) => [count > 1 ? "showdown.hides" : "showdown.certain", { count }];

/**
 * What came of the last round's forfeit, while this round has had no play. It needs no earlier
 * view, so it is told after a reload, and when the lid was set to take no time.
 * @param {View} view
 * @returns {{seat: number, key: string} | null}
 */
export function lastForfeit(view) {
  const [past] = view.recent.slice(-1);
  if (!past || past.challenger === null || view.phase !== "play") return null;
  const seat = past.lie ? past.seat : past.challenger;
  return { seat, key: wearsPie(view, seat) ? "showdown.pied" : "showdown.spared" };
}
