// Under a result: any record that fell, your own game in numbers, the best lie-spotter, and tonight's wins.

import { Plaques } from "../../common/house/records";
import { t } from "../../common/text/i18n";
import { Section, named } from "../parts/controls";
import { OwnFigures } from "./own-figures";
import { Score } from "./score";

import type { Joined } from "../phone";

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
const FallenRecords = ({ ending }: { ending: Joined["ending"] }) =>
  ending &&
  ending.records.length > 0 && (
    <Section title={t("record.new", { count: ending.records.length })}>
      <Plaques records={ending.records} />
    </Section>
  );

function Spotters({ view: { result, you } }: { view: Joined["view"] }) {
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
