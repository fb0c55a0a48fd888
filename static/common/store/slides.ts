// The slides of a game's recap and of a match's ceremony, and when each begins.

import { AWARD_MS, HONOURS_MS, PODIUM_MS, RECAP_MS } from "../generated/facts";
import type {
  HouseRecord,
  Match,
  MatchAward,
  MatchStanding,
  Moment,
  Story,
  View,
} from "../generated/types";

type Part = { kind: keyof typeof SHARES; moment?: Moment; records?: HouseRecord[] };
export type RecapSlide = Part & { startMs: number; ms: number };

/** Seconds in a full recap. When there is less to tell, the rest stretch. */
const SHARES = { records: 5, opening: 3.5, moment: 4.5, overview: 5, awards: 8 };
const BRIEF_MOMENTS = 2;

export const storyOf = (view: View) => view.result?.recap;

/**
 * @param totalMs With less than a full recap's time, only the best is told.
 * @param records Any that fell come first, in place of the chart or of a moment.
 */
export function recapSlides(
  story: Story,
  totalMs = RECAP_MS,
  records: HouseRecord[] = [],
): RecapSlide[] {
  const isBrief = totalMs < RECAP_MS;
  const parts: Part[] = records.length ? [{ kind: "records", records }] : [];
  const moments = isBrief ? story.moments.slice(0, BRIEF_MOMENTS - parts.length) : story.moments;
  if (!isBrief || !moments.length) parts.push({ kind: "opening" });
  moments.forEach((moment) => parts.push({ kind: "moment", moment }));
  if (!isBrief && !records.length && story.chart.plays.length > 1) parts.push({ kind: "overview" });
  if (story.awards.length) parts.push({ kind: "awards" });

  const msPerShare = totalMs / parts.reduce((sum, part) => sum + SHARES[part.kind], 0);
  let endMs = 0;
  return parts.map((part) => {
    const startMs = endMs;
    endMs += SHARES[part.kind] * msPerShare;
    return { ...part, startMs, ms: endMs - startMs };
  });
}

export interface CeremonySlide {
  kind: "podium" | "records" | "awards" | "lines";
  award?: MatchAward;
  rows?: MatchStanding[];
  records?: HouseRecord[];
  startMs: number;
  ms: number;
}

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
  const honours: Omit<CeremonySlide, "startMs" | "ms">[] = records.length
    ? [{ kind: "records", records }]
    : [];
  for (let from = 0; from < standings.length; from += each) {
    honours.push({ kind: "lines", rows: standings.slice(from, from + each) });
  }
  let endMs = 0;
  return [
    { kind: "podium" as const, ms: PODIUM_MS },
    ...awards.map((award) => ({ kind: "awards" as const, award, ms: AWARD_MS })),
    ...honours.map((slide) => ({ ...slide, ms: HONOURS_MS / honours.length })),
  ].map((slide) => ({ ...slide, startMs: (endMs += slide.ms) - slide.ms }));
}
