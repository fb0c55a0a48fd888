// A player's own game in numbers, on their phone once it is over.

import { t } from "../../common/text/i18n.js";
import { useRedrawIn } from "../../common/table/timing.js";
import { html } from "../../common/ui/preact.js";
import { recapMsGone, slidesOf, storyOf } from "../../recap/timeline.js";

/** @import { View } from "../../common/link/view" */

/** @param {{view: View}} props */
export function OwnFigures({ view }) {
  const story = storyOf(view);
  const seat = view.you && view.you.dealt;
  // The TV announces the awards, on its last slide. A phone must not spoil them.
  const waitMs = story ? slidesOf(story).slice(-1)[0].startMs - recapMsGone(view) : 0;
  useRedrawIn(waitMs > 0 ? waitMs : null);
  const own = story && seat !== null && story.figures[seat];
  if (!own) return null;

  const awards = waitMs > 0 ? [] : story.awards.filter((award) => award.seat === seat);
  const rows = [
    ["through", t("figures.share", { count: own.lies_through, of: own.lies })],
    ["right", t("figures.share", { count: own.challenges_right, of: own.challenges })],
    ["forced", own.lies_forced],
    ["chosen", own.lies - own.lies_forced],
    ["honest", own.plays - own.lies],
    ["picked_up", own.picked_up],
  ];
  return html`
    <section class="own-figures">
      <h2 class="shout">${t("figures.title")}</h2>
      ${awards.map(
        ({ kind, count, of }) => html`
          <p class="own-award">
            <span class="shout">${t(`award.${kind}`)}</span> ${t(`award.${kind}.for`, { count, of })}
          </p>
        `,
      )}
      <dl>
        ${rows.map(
          ([name, value]) => html`
            <div>
              <dt>${t(`figures.${name}`)}</dt>
              <dd class="shout">${value}</dd>
            </div>
          `,
        )}
      </dl>
    </section>
  `;
}
