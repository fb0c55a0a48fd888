// The times at which a match by the clock may be set to end.

import { MATCH_LIMITS } from "../../common/link/facts";

const MINUTE_MS = 60000;
/** Every time zone is a whole number of these from UTC. */
const QUARTER_MS = 15 * MINUTE_MS;
const [SHORTEST, LONGEST] = MATCH_LIMITS.minutes;

/** @param now Each quarter of an hour that is within a match's limits from then. */
export function endTimes(now: number) {
  const first = Math.ceil((now + SHORTEST * MINUTE_MS) / QUARTER_MS);
  const last = Math.floor((now + LONGEST * MINUTE_MS) / QUARTER_MS);
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * QUARTER_MS);
}

/** The list may have been open for a while, so its first time can have come too near. */
export const minutesUntil = (time: number, now: number): number =>
  Math.max(SHORTEST, Math.round((time - now) / MINUTE_MS));
