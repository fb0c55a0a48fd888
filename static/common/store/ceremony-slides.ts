// The slides of a match's ceremony, and when each begins. It lasts as long as a recap.

import { RECAP_MS } from "../link/facts";

import type { HouseRecord, Match, MatchStanding } from "../link/view";
export interface CeremonySlide {
  kind: "podium" | "records" | "awards" | "lines";
  rows?: MatchStanding[];
  records?: HouseRecord[];
  startMs: number;
  ms: number;
}

const PODIUM_MS = 12000;
const LINES_A_SLIDE = 6;

/** When third, second and the champion step up, from the start of the podium. */
export const STEPS_UP_MS = [1200, 3600, 7000];

/** @param records Those that fell in the final. */
export function ceremonySlides(
  { awards, standings }: Match,
  records: HouseRecord[] = [],
): CeremonySlide[] {
  const count = Math.ceil(standings.length / LINES_A_SLIDE);
  const each = Math.ceil(standings.length / count);
  const honours: Pick<CeremonySlide, "kind" | "rows" | "records">[] = records.length
    ? [{ kind: "records", records }]
    : [];
  if (awards.length) honours.push({ kind: "awards" });
  for (let from = 0; from < standings.length; from += each) {
    honours.push({ kind: "lines", rows: standings.slice(from, from + each) });
  }
  const ms = (RECAP_MS - PODIUM_MS) / honours.length;
  return [
    { kind: "podium", startMs: 0, ms: PODIUM_MS },
    ...honours.map((slide, index) => ({ ...slide, startMs: PODIUM_MS + index * ms, ms })),
  ];
}
