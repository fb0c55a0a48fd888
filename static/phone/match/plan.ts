// What the table is playing tonight: one game, so many games, or until a time.

import { CELEBRATION_MS, MATCH_LIMITS, RECAP_MS } from "../../common/generated/facts";
import type { Match, View } from "../../common/generated/types";
import { clockTime } from "../../common/text/dates";
import { t } from "../../common/text/i18n";
import { rangeText } from "../../common/text/words";
import { oneOf, rangeOfAll, within } from "./lengths";

export const runningMatch = ({ match }: View) => (match && !match.over ? match : null);

/** How long it would take from now for the match to reach this many games. */
export function lengthOf(view: View, games: number, mix = false) {
  const played = runningMatch(view)?.played ?? 0;
  const left = Math.max(1, games - played);
  const { showdown, ...pickable } = view.ranges_s;
  const lengths = Array.from({ length: left }, (_, index) => {
    if (mix && index === left - 1) return within(showdown);
    return mix && played + index > 0
      ? oneOf(Object.values(pickable).map(within))
      : within(view.range_s);
  });
  const betweenS = ((left - 1) * (CELEBRATION_MS + RECAP_MS)) / 1000;
  return rangeText(rangeOfAll(lengths).map((playS) => playS + betweenS));
}

/** By the clock. */
function deadline({ receivedAt }: View, { ms_left, minutes }: Match) {
  const MINUTE_MS = 60000;
  const leftMs =
    ms_left === null ? (minutes || 0) * MINUTE_MS : ms_left - (performance.now() - receivedAt);
  return clockTime(Math.round((Date.now() + leftMs) / MINUTE_MS) * MINUTE_MS);
}

export function startLabel(view: View) {
  const match = runningMatch(view);
  if (!match) return t(view.phase === "over" ? "start.again" : "start");
  if (match.final) return t("start.final");
  return match.played ? t("start.game", { number: match.played + 1 }) : t("start.match");
}

/** As in "One game", "Best of 3" or "Until 10:30". */
export function planTitle(view: View) {
  const match = runningMatch(view);
  if (!match) return t("plan.single");
  return match.games === null
    ? t("plan.until_time", { time: deadline(view, match) })
    : t("plan.best_of", { count: match.games });
}

const MINUTE_MS = 60000;
/** Every time zone is a whole number of these from UTC. */
const QUARTER_MS = 15 * MINUTE_MS;
const [SHORTEST, LONGEST] = MATCH_LIMITS.minutes;

/** Each quarter of an hour that is within a match's limits from then. */
export function endTimes(now: number) {
  const first = Math.ceil((now + SHORTEST * MINUTE_MS) / QUARTER_MS);
  const last = Math.floor((now + LONGEST * MINUTE_MS) / QUARTER_MS);
  const times = Array.from(
    { length: last - first + 1 },
    (_, index) => (first + index) * QUARTER_MS,
  );
  // When the clocks go back an hour comes twice, and only its first coming is offered.
  const labels = times.map(clockTime);
  return times.filter((_, index) => labels.indexOf(labels[index]) === index);
}

/** The list may have been open for a while, so its first time can have come too near. */
export const minutesUntil = (time: number, now: number): number =>
  Math.max(SHORTEST, Math.round((time - now) / MINUTE_MS));
