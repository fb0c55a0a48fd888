// Under a result: any record that fell, your own game in numbers, the best lie-spotter, and tonight's wins.

import { gameOn } from "../../common/games/games";
import type { View } from "../../common/generated/types";
import { storyOf } from "../../common/store/slides";
import type { Shown } from "../../common/store/store";
import { Plaques } from "../../common/table/records";
import { hasGone, sittingOut } from "../../common/table/situation";
import { keyIn, t, type Key } from "../../common/text/i18n";
import { named } from "../../common/text/names";
import { PersonRow } from "../menu/person";
import { Section } from "../parts/controls";
import type { Joined, OwnView } from "../types";
import "./figures.css";

export const Figures = ({ phone }: { phone: Joined }) => (
  <>
    <FallenRecords ending={phone.ending} />
    {phone.everyone.map((each) => (
      <OwnFigures shown={each} name={phone.sharers && each.view.you.name} />
    ))}
    <Spotters view={phone.view} />
    {!phone.view.match && <Score view={phone.view} />}
  </>
);

/** They stay, for whoever closed the recap or looked away. */
const FallenRecords = ({ ending }: { ending: Shown["ending"] }) =>
  ending &&
  ending.records.length > 0 && (
    <Section title={t("record.new", { count: ending.records.length })}>
      <Plaques records={ending.records} />
    </Section>
  );

function Spotters({ view: { result, you } }: { view: OwnView }) {
  const best = result ? result.spotters : [];
  if (best.length === 0 && !you.spotted) return null;
  return (
    <Section title={t("over.spotters")}>
      {best.map((spotter) => (
        <p>{named(["over.spotter", { ...spotter }])}</p>
      ))}
      {you.spotted && <p class="aside">{t("guess.score", { ...you.spotted })}</p>}
    </Section>
  );
}

/** A shared phone names whose they are. */
function OwnFigures({
  shown: { view, ending },
  name: owner,
}: {
  shown: Shown;
  name: string | null;
}) {
  const story = storyOf(view);
  const seat = view.you?.dealt ?? null;
  const own = story && seat !== null && story.figures[seat];
  if (!own) return null;

  const awards = ending?.awardsTold ? story.awards.filter((award) => award.seat === seat) : [];
  const rows: [Key, string | number][] = [
    ["figures.through", t("figures.share", { count: own.lies_through, of: own.lies })],
    ["figures.right", t("figures.share", { count: own.challenges_right, of: own.challenges })],
    ["figures.forced", own.lies_forced],
    ["figures.chosen", own.lies - own.lies_forced],
    ["figures.honest", own.plays - own.lies],
    ...gameOn(view).figures(own),
  ];
  return (
    <section class="own-figures">
      <h2 class="shout">{owner ? <bdi>{owner}</bdi> : t("figures.title")}</h2>
      {awards.map(({ kind, count, of }) => (
        <p class="own-award">
          <span class="shout">{t(keyIn("award", kind))}</span>{" "}
          {t(keyIn("award", `${kind}.for`), { count, of })}
        </p>
      ))}
      <dl>
        {rows.map(([name, value]) => (
          <div>
            <dt>{t(name)}</dt>
            <dd class="shout">{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Score({ view }: { view: View }) {
  const seated = view.seats.filter((seat) => !hasGone(seat));
  const rows = [
    ...seated.map((seat) => ({ person: seat, place: seat.place, out: false })),
    ...sittingOut(view).map((person) => ({ person, place: null, out: true })),
  ];
  const unplaced = rows.length + 1;
  rows.sort(
    (a, b) => b.person.wins - a.person.wins || (a.place || unplaced) - (b.place || unplaced),
  );
  return (
    <Section title={t("over.score")}>
      <ol class="people">
        {rows.map(({ person, place, out }) => {
          const about = [
            place && t("over.place", { nth: t(keyIn("nth", place)) }),
            out && t("tag.out"),
          ];
          return (
            <PersonRow key={person.id} person={person} about={about}>
              <p class="wins">{t("wins", { count: person.wins })}</p>
            </PersonRow>
          );
        })}
      </ol>
    </Section>
  );
}
