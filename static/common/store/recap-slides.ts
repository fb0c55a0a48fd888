// The recap's slides, and when each begins.

import { RECAP_MS } from "../link/facts";

import type { HouseRecord, View } from "../link/view";
import type { Moment, Story } from "../link/recap";
export type Part = { kind: keyof SHARES; moment?: Moment; records?: HouseRecord[] };
export type RecapSlide = Part & { startMs: number; ms: number };

/** Seconds in a full recap. When there is less to tell, the rest stretch. */
const SHARES = { records: 5, opening: 3.5, moment: 4.5, chart: 5, awards: 8 };
const BRIEF_MOMENTS = 2;

export const storyOf = (view: View) => (view.result && view.result.recap) as Story | null;

/**
 * @param totalMs With less than a full recap's time, only the best is told.
 * @param records Any that fell come first, in place of the chart or of a moment.
 */
export function recapSlides(
  story: Story,
  totalMs: number = RECAP_MS,
  records: HouseRecord[] = [],
): RecapSlide[] {
  const isBrief = totalMs < RECAP_MS;
  const parts: Part[] = records.length ? [{ kind: "records", records }] : [];
  const moments = isBrief ? story.moments.slice(0, BRIEF_MOMENTS - parts.length) : story.moments;
  if (!isBrief || !moments.length) parts.push({ kind: "opening" });
  moments.forEach((moment) => parts.push({ kind: "moment", moment }));
  if (!isBrief && !records.length && story.chart.plays.length > 1) parts.push({ kind: "chart" });
  if (story.awards.length) parts.push({ kind: "awards" });

  const msPerShare = totalMs / parts.reduce((sum, part) => sum + SHARES[part.kind], 0);
  let endMs = 0;
  return parts.map((part) => {
    const startMs = endMs;
    endMs += SHARES[part.kind] * msPerShare;
    return { ...part, startMs, ms: endMs - startMs };
  });
}
