// The TV's story of the game that has just ended: one slide at a time.

import { t } from "../common/text/i18n.js";
import { useRedrawIn } from "../common/table/timing.js";
import { html, useState } from "../common/ui/preact.js";
import { AwardsSlide } from "./awards.js";
import { ChartSlide } from "./chart.js";
import { MomentSlide } from "./moment.js";
import { OpeningSlide } from "./opening.js";
import { RECAP_MS } from "../common/link/facts.js";
import { BRIEF_RECAP_MS, gavePoints } from "../common/show/running-order.js";
import { recapMsGone, slidesOf, storyOf } from "./timeline.js";

/** @import { View } from "../common/link/view" */
/** @import { Story } from "../common/link/recap" */
/** @import { Slide } from "./timeline.js" */

const SLIDES = {
  opening: OpeningSlide,
  moment: MomentSlide,
  chart: ChartSlide,
  awards: AwardsSlide,
};

/** @param {{view: View}} props */
export function Recap({ view }) {
  const story = /** @type {Story} */ (storyOf(view));
  const slides = slidesOf(story, gavePoints(view) ? BRIEF_RECAP_MS : RECAP_MS);
  const goneMs = Math.max(0, recapMsGone(view));
  const index = slides.filter((slide) => slide.startMs <= goneMs).length - 1;
  const { startMs, ms } = slides[index];
  useRedrawIn(index < slides.length - 1 ? Math.max(1, startMs + ms - goneMs) : null);
  return html`
    <section class="recap" aria-label=${t("recap.title")} aria-live="polite">
      <${Showing} key=${index} ...${{ view, story, slides, index }} goneMs=${goneMs - startMs} />
    </section>
  `;
}

/** @param {{view: View, story: Story, slides: Slide[], index: number, goneMs: number}} props */
function Showing({ view, story, slides, index, goneMs }) {
  const { kind, moment, ms } = slides[index];
  // Fixed for the slide's life, or each new view would shift the animations that are running.
  const [joinedMs] = useState(goneMs);
  return html`
    <div class="recap-stage" data-slide=${kind} style=${{ "--joined": `${joinedMs}ms` }}>
      <${SLIDES[kind]} ...${{ story, moment, goneMs }} rules=${view.rules} />
      <div class="recap-foot" aria-hidden="true">
        <div class="recap-progress">
          ${slides.map(
            (_, each) => html`
              <span class=${each < index ? "is-told" : ""}>
                ${each === index && html`<span style=${{ animationDuration: `${ms}ms` }} />`}
              </span>
            `,
          )}
        </div>
        <p>${t("recap.skip")}</p>
      </div>
    </div>
  `;
}
