// The story of the game that has just ended, one slide at a time.

import { slideGone } from "../store/ending";
import { storyOf } from "../store/slides";
import { inStep } from "../store/timer";
import { t } from "../text/i18n";
import { useState } from "preact/hooks";
import { AwardsSlide } from "./awards";
import { ChartSlide } from "./chart";
import { MomentSlide } from "./moment";
import { OpeningSlide } from "./opening";
import { RecordsSlide } from "./recap";
import type { View } from "../generated/types";
import type { Story } from "../generated/types";
import type { Ending } from "../store/ending";
import type { RecapSlide } from "../store/slides";
import { Plaques } from "../table/records";
import { useSounds } from "./cue";
import { t } from "../text/i18n";
import type { HouseRecord } from "../generated/types";

const SLIDES: Record<RecapSlide["kind"], Function> = {
  records: RecordsSlide,
  opening: OpeningSlide,
  moment: MomentSlide,
  chart: ChartSlide,
  awards: AwardsSlide,
};

export function Recap({ view, ending: { slides, slide: index } }: { view: View; ending: Ending }) {
  const story = storyOf(view);
  return (
    <section class="recap" aria-label={t("recap.title")} aria-live="polite">
      <Showing key={index} {...{ view, story, slides, index }} />
    </section>
  );
}

function Showing({
  view,
  story,
  slides,
  index,
}: {
  view: View;
  story: Story;
  slides: RecapSlide[];
  index: number;
}) {
  const { kind, moment, records, ms } = slides[index];
  const goneMs = slideGone(view, slides[index]);
  // Fixed for the slide's life, or each new view would shift the animations that are running.
  const [joinedMs] = useState(goneMs);
  return (
    <div class="recap-stage" data-slide={kind} style={{ "--joined": `${joinedMs}ms` }}>
      <FIX_SLIDES_kind_ {...{ story, moment, records, goneMs }} rules={view.rules} />
      <div class="recap-foot" aria-hidden="true">
        <div class="recap-progress">
          {slides.map((_, each) => (
            <span class={each < index ? "is-told" : ""}>
              {each === index && <span style={{ animationDuration: `${ms}ms`, ...inStep(view) }} />}
            </span>
          ))}
        </div>
        <p>{t("recap.skip")}</p>
      </div>
    </div>
  );
}

export function RecordsSlide({ records, goneMs }: { records: HouseRecord[]; goneMs: number }) {
  useSounds([[300, "fanfare"]], goneMs);
  return (
    <div class="recap-opening recap-records">
      <h2 class="shout recap-pop">{t("record.new", { count: records.length })}</h2>
      <div class="recap-rise">
        <Plaques records={records} />
      </div>
    </div>
  );
}
