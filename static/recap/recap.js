// The TV's story of the game that has just ended: one slide at a time.

import { slideGone } from "../common/store/ending.js";
import { storyOf } from "../common/store/recap-slides.js";
import { inStep } from "../common/store/timer.js";
import { t } from "../common/text/i18n.js";
import { html, useState } from "../common/ui/preact.js";
import { AwardsSlide } from "./awards.js";
import { ChartSlide } from "./chart.js";
import { MomentSlide } from "./moment.js";
import { OpeningSlide } from "./opening.js";
import { RecordsSlide } from "./records.js";

/** @import { View } from "../common/link/view" */
/** @import { Story } from "../common/link/recap" */
/** @import { Ending } from "../common/store/ending.js" */
/** @import { RecapSlide } from "../common/store/recap-slides.js" */

/** @type {Record<RecapSlide["kind"], Function>} */
const SLIDES = {
  records: RecordsSlide,
  opening: OpeningSlide,
  moment: MomentSlide,
  chart: ChartSlide,
  awards: AwardsSlide,
};

/** @param {{view: View, ending: Ending}} props */
export function Recap({ view, ending: { slides, slide: index } }) {
  const story = storyOf(view);
  return html`
    <section class="recap" aria-label=${t("recap.title")} aria-live="polite">
      <${Showing} key=${index} ...${{ view, story, slides, index }} />
    </section>
  `;
}

/** @param {{view: View, story: Story, slides: RecapSlide[], index: number}} props */
function Showing({ view, story, slides, index }) {
  const { kind, moment, records, ms } = slides[index];
  const goneMs = slideGone(view, slides[index]);
  // Fixed for the slide's life, or each new view would shift the animations that are running.
  const [joinedMs] = useState(goneMs);
  return html`
    <div class="recap-stage" data-slide=${kind} style=${{ "--joined": `${joinedMs}ms` }}>
      <${SLIDES[kind]} ...${{ story, moment, records, goneMs }} rules=${view.rules} />
      <div class="recap-foot" aria-hidden="true">
        <div class="recap-progress">
          ${slides.map(
            (_, each) => html`
              <span class=${each < index ? "is-told" : ""}>
                ${each === index && html`<span style=${{ animationDuration: `${ms}ms`, ...inStep(view) }} />`}
              </span>
            `,
          )}
        </div>
        <p>${t("recap.skip")}</p>
      </div>
    </div>
  `;
}
