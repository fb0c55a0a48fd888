// The story of the game that has just ended, one slide at a time.

import { useState } from "preact/hooks";
import { gameOn } from "../games/games";
import type { HouseRecord, Story, View } from "../generated/types";
import { slideGone, type Ending } from "../store/ending";
import { storyOf, type RecapSlide } from "../store/slides";
import { inStep } from "../store/timer";
import { Plaques } from "../table/records";
import { t } from "../text/i18n";
import { AwardsSlide } from "./awards";
import { ChartSlide } from "./chart";
import { useSounds } from "./cue";
import { MomentSlide } from "./moment";
import { OpeningSlide } from "./opening";
import { RoundsSlide } from "./rounds";
import "./slides.css";
import "./chart.css";
import "./recap.css";

const OVERVIEWS = { chart: ChartSlide, rounds: RoundsSlide };

export function Recap({ view, ending: { slides, slide: index } }: { view: View; ending: Ending }) {
  const story = storyOf(view)!;
  return (
    <section class="recap" aria-label={t("recap.title")} aria-live="polite">
      <Showing key={index} {...{ view, story, index }} slides={slides as RecapSlide[]} />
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
  const game = gameOn(view);
  const Overview = OVERVIEWS[game.overview];
  const winners = view.result!.players.map(({ place }) => place === 1);
  const goneMs = slideGone(view, slides[index]);
  // Fixed for the slide's life, or each new view would shift the animations that are running.
  const [joinedMs] = useState(goneMs);
  return (
    <div
      class="recap-stage"
      data-slide={kind === "overview" ? game.overview : kind}
      style={{ "--joined": `${joinedMs}ms` }}
    >
      {records && <RecordsSlide {...{ records, goneMs }} />}
      {moment && <MomentSlide {...{ story, moment, goneMs }} game={game} rules={view.rules} />}
      {kind === "opening" && <OpeningSlide {...{ story, goneMs }} />}
      {kind === "overview" && <Overview {...{ story, winners, goneMs }} />}
      {kind === "awards" && <AwardsSlide {...{ story, goneMs }} />}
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

function RecordsSlide({ records, goneMs }: { records: HouseRecord[]; goneMs: number }) {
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
