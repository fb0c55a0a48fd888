// A Showdown's forfeit as it is staged: when the lid is up, when a pie lands, and who wears one.

import type { MoodName } from "../art/moods";
import type { Forfeit, View } from "../generated/types";
import { isHalted, msLeft } from "./timer";

/** The lid takes half of its phase to come up, and no longer than this. */
const SLOWEST_LID_MS = 4000;
/** The room sees a pie on its dish for this long before it lands. */
const FLIGHT_MS = 650;
/** An ending that cut a lid short leaves this long to see what was under it. */
const LAST_LOOK_MS = 1000;

/** Whether a dish has been picked, and its lid is coming up or is up. */
export const isLifted = ({ forfeit }: View) => Boolean(forfeit && forfeit.dish !== null);

/** From the lift. They are the same whatever the dish holds. */
export function lidTimes({ ms_total: totalMs }: Pick<View, "ms_total">) {
  const upAt = Math.min(SLOWEST_LID_MS, (totalMs || 0) / 2);
  return { upAt, splatAt: upAt + Math.min(FLIGHT_MS, upAt / 3) };
}

/** Whether a Showdown is being played. Its `round` outlasts it. */
export const inShowdown = ({ round, phase }: View) => Boolean(round) && phase !== "over";

export const isDuel = ({ showdown }: View) => showdown !== null && showdown.pies_to_lose > 1;

/** A face's mood: the one given, unless its owner wears a pie, as they do until the game ends. */
export const pieOr = (view: View, seat: number | null, mood: MoodName): MoodName =>
  wearsPie(view, seat) ? "pied" : mood;

export const wearsPie = (view: View, seat: number | null): boolean =>
  inShowdown(view) && seat !== null && seat in view.seats && view.seats[seat].place !== null;

/** The table counts a pie, and gives any place that it costs, only as the phase ends. */
export function withPieLanded(view: View): View {
  const { forfeit, seats, showdown } = view;
  if (!forfeit?.pie || !showdown) return view;
  const pies = seats[forfeit.seat].pies + 1;
  const place =
    pies < showdown.pies_to_lose ? null : seats.filter((seat) => seat.place === null).length;
  const landed = { ...forfeit, landed: true };
  return {
    ...view,
    forfeit: landed,
    seats: seats.map((seat, index) => (index === forfeit.seat ? { ...seat, pies, place } : seat)),
  };
}

/**
 * The host may end a game under a rising lid, and its result would tell what the dish holds. So
 * the lid's own view runs on in the ending's place, even from a pause.
 * @param lifted The last view that was staged.
 */
export function lidCutShort(lifted: View, sent: View): { view: View; until: number } | null {
  if (!isLifted(lifted) || sent.phase !== "over" || sent.game !== lifted.game) return null;
  const { receivedAt } = sent;
  const leftMs = msLeft(lifted, receivedAt) || 0;
  const untoldMs = lidTimes(lifted).splatAt - ((lifted.ms_total || 0) - leftMs);
  if (untoldMs <= 0 || !sent.result || sent.result.how !== "host") return null;
  const running = { paused: false, paused_by: null, not_saving: false, votes: null };
  const view = isHalted(lifted) ? { ...lifted, ...running, ms_left: leftMs, receivedAt } : lifted;
  return { view, until: receivedAt + untoldMs + LAST_LOOK_MS };
}

export type Step = "choosing" | "lifting" | "empty" | "pie" | "splat";

/** The view is the store's, so no step comes early. */
export function stepOf({ dish, pie, landed }: Forfeit & { landed?: boolean }): Step {
  if (dish === null) return "choosing";
  if (pie === null) return "lifting";
  if (!pie) return "empty";
  return landed ? "splat" : "pie";
}

/** The dishes brought, the picked one included. */
export function served({ seats }: View, { seat, dish }: Forfeit): number[] {
  const others = seats[seat].dishes.filter((each) => each !== dish);
  return (dish === null ? others : [...others, dish]).sort((one, other) => one - other);
}
