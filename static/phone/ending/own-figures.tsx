// A player's own game in numbers, on their phone once it is over.

import { storyOf } from "../../common/store/recap-slides";
import { t } from "../../common/text/i18n";

import type { Shown } from "../../common/store/store";

/** A shared phone names whose they are. */
export function OwnFigures({
  shown: { view, ending },
  name: owner,
}: {
  shown: Shown;
  name: string | null;
}) {
  const story = storyOf(view);
  const seat = view.you && view.you.dealt;
  const own = story && seat !== null && story.figures[seat];
  if (!own) return null;

  const awards =
    ending && ending.awardsTold ? story.awards.filter((award) => award.seat === seat) : [];
  const rows = [
    ["through", t("figures.share", { count: own.lies_through, of: own.lies })],
    ["right", t("figures.share", { count: own.challenges_right, of: own.challenges })],
    ["forced", own.lies_forced],
    ["chosen", own.lies - own.lies_forced],
    ["honest", own.plays - own.lies],
    ["picked_up", own.picked_up],
  ];
  return (
    <section class="own-figures">
      <h2 class="shout">{owner ? <bdi>{owner}</bdi> : t("figures.title")}</h2>
      {awards.map(({ kind, count, of }) => (
        <p class="own-award">
          <span class="shout">{t(`award.${kind}`)}</span> {t(`award.${kind}.for`, { count, of })}
        </p>
      ))}
      <dl>
        {rows.map(([name, value]) => (
          <div>
            <dt>{t(`figures.${name}`)}</dt>
            <dd class="shout">{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
