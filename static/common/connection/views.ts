// From the server's messages to whole views. A field that has not changed stays the same object.

import type { Seat, SentView, View } from "../generated/types";

/** `seats` is by seat number, unless their number has changed. */
export type Change = Partial<Omit<SentView, "seats">> & {
  seats?: Seat[] | Record<number, Partial<Seat> | undefined>;
};

export function withChange(view: SentView, change: Change): SentView {
  const you = view.you && change.you ? { you: { ...view.you, ...change.you } } : {};
  return { ...view, ...change, ...you, seats: seatsAfter(view.seats, change.seats) };
}

function seatsAfter(seats: Seat[], news: Change["seats"]) {
  if (!news || Array.isArray(news)) return news ?? seats;
  return seats.map((seat, index) => (news[index] ? { ...seat, ...news[index] } : seat));
}

export function withWholeView(before: SentView | null, whole: SentView): SentView {
  if (!before) return whole;
  const you = before.you && whole.you ? { you: keeping(before.you, whole.you) } : {};
  return keeping(before, { ...whole, ...you });
}

/** @returns Equal to `after`, with the fields of `before` where they are the same. */
function keeping<T extends object>(before: T, after: T): T {
  const merged = { ...after };
  for (const name in after) {
    if (JSON.stringify(before[name]) === JSON.stringify(after[name])) merged[name] = before[name];
  }
  return merged;
}

/**
 * The view as a page uses it. It took half a round trip to come, and a tap takes as long to go
 * back, so a timer that can be answered loses both: while its bar shows time, a tap counts.
 */
export function stamped(view: SentView, roundTripMs: number): View {
  const { you, phase, ms_left: msLeft } = view;
  const mayAnswer = you !== null && you.can.length > 0 && phase !== "reveal";
  const left = msLeft && mayAnswer ? Math.max(0, msLeft - Math.round(roundTripMs)) : msLeft;
  return { ...view, ms_left: left, receivedAt: performance.now() };
}
