// Where a Showdown has got to, and the words for it that the TV and the phones share.

import type { MoodName } from "../art/moods";
import type { Forfeit, View } from "../generated/types";
import { wearsPie } from "../store/forfeit";
import { t, type Phrase } from "../text/i18n";

export type Step = "choosing" | "lifting" | "empty" | "pie" | "splat";

/** The view is the store's, so no step comes early. */
export function stepOf(view: View, { seat, dish, pie }: Forfeit): Step {
  if (dish === null) return "choosing";
  if (pie === null) return "lifting";
  if (!pie) return "empty";
  return wearsPie(view, seat) ? "splat" : "pie";
}

/** The loser's face. */
export const FACES: Record<Step, MoodName> = {
  choosing: "caught",
  lifting: "wincing",
  empty: "cleared",
  pie: "caught",
  splat: "pied",
};

/** The dishes brought, the picked one included. */
export function served({ seats }: View, { seat, dish }: Forfeit): number[] {
  const others = seats[seat].dishes.filter((each) => each !== dish);
  return (dish === null ? others : [...others, dish]).sort((one, other) => one - other);
}

/** @param count Of covered dishes. */
export const oddsText = (count: number) => t("showdown.odds", { count });

export const hidesLine = (count: number): Phrase => [
  count > 1 ? "showdown.hides" : "showdown.certain",
  { count },
];

/**
 * What came of the last round's forfeit, while this round has had no play. It needs no earlier
 * view, so it is told after a reload, and when the lid was set to take no time.
 */
export function lastForfeit(
  view: View,
): { seat: number; key: "showdown.pied" | "showdown.spared" } | null {
  const [past] = view.recent.slice(-1);
  if (!past || past.challenger === null || view.phase !== "play") return null;
  const seat = past.lie ? past.seat : past.challenger;
  return { seat, key: wearsPie(view, seat) ? "showdown.pied" : "showdown.spared" };
}
