// Whom easy, medium and hard would seat: one of the cast while any is free, and then a plain bot.

import { CAST } from "../../common/link/facts";

import type { Seat } from "../../common/link/view";

/** Easy, medium and hard, each with the levels of the cast that it draws on, in order. */
export const STRENGTHS = { rookie: ["rookie"], regular: ["regular"], shark: ["shark", "steady"] };

/** Someone whose face a guest is wearing comes last, since they would have to sit down in another. */
export function nextOfCast(
  strength: keyof typeof STRENGTHS,
  seats: Pick<Seat, "who" | "character" | "standing">[],
): (typeof CAST)[0] | undefined {
  const staying = seats.filter(({ standing }) => standing !== "removed");
  const guests = staying.filter(({ standing }) => standing !== "bot");
  const free = STRENGTHS[strength]
    .map((level) => CAST.filter((member) => member.level === level))
    .reduce((all, some) => [...all, ...some])
    .filter(({ who }) => !staying.some((seat) => seat.who === who));
  return (
    free.find(({ character }) => !guests.some((seat) => seat.character === character)) || free[0]
  );
}
