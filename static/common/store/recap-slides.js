// The recap's slides, and when each begins.

import { RECAP_MS } from "../link/facts.js";

/** @import { View } from "../link/view" */
/** @import { Moment, Story } from "../link/recap" */
/** @typedef {{kind: keyof SHARES, moment?: Moment, startMs: number, ms: number}} RecapSlide */

/** Seconds in a full recap. When there is less to tell, the rest stretch. */
const SHARES = { opening: 3.5, moment: 4.5, chart: 5, awards: 8 };
const BRIEF_MOMENTS = 2;

/** @param {View} view */
export const storyOf = (view) => /** @type {Story | null} */ (view.result && view.result.recap);

/**
 * @param {Story} story
 * @param {number} [totalMs] With less than a full recap's time, only the best is told.
 * @returns {RecapSlide[]}
 */
export function recapSlides(story, totalMs = RECAP_MS) {
  const isBrief = totalMs < RECAP_MS;
  /** @type {{kind: keyof SHARES, moment?: Moment}[]} */
  const parts = isBrief && story.moments.length ? [] : [{ kind: "opening" }];
  const moments = isBrief ? story.moments.slice(0, BRIEF_MOMENTS) : story.moments;
  moments.forEach((moment) => parts.push({ kind: "moment", moment }));
  if (!isBrief && story.chart.plays.length > 1) parts.push({ kind: "chart" });
  if (story.awards.length) parts.push({ kind: "awards" });

  const msPerShare = totalMs / parts.reduce((sum, part) => sum + SHARES[part.kind], 0);
  let endMs = 0;
  return parts.map((part) => {
    const startMs = endMs;
    endMs += SHARES[part.kind] * msPerShare;
    return { ...part, startMs, ms: endMs - startMs };
  });
}
