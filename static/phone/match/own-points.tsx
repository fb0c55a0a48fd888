// Your own points in a match, and where the latest of them came from.

import { t } from "../../common/text/i18n";

import type { Gained, Match, MatchStanding } from "../../common/link/view";
import type { Joined } from "../phone";

/** On a shared phone, those of each person, by name. */
export const OwnPoints = ({ phone, match }: { phone: Joined; match: Match }) =>
  ownStandings(phone, match).map((own) => (
    <OnePersons own={own} name={phone.sharers && own.name} />
  ));

export const ownStandings = ({ everyone }: Joined, { standings }: Match): MatchStanding[] =>
  standings.filter(({ id }) => everyone.some(({ view }) => view.you.id === id));

const OnePersons = ({
  own: { gained, points, place, start },
  name,
}: {
  own: MatchStanding;
  name: string | null;
}) => (
  <section class="panel own-points">
    {gained && <p class="shout gain">+{gained.points}</p>}
    <div class="grows">
      {name && <bdi>{name}</bdi>}
      <h2 class="shout">{t("points.own", { count: points, place })}</h2>
      {gained && sources(gained).map((source) => <small>{source}</small>)}
      {start > 0 && <small>{t("points.start", { count: start })}</small>}
    </div>
  </section>
);

const sources = ({ ahead_of, out_first, doubled }: Gained) =>
  [
    ahead_of ? t("points.ahead", { count: ahead_of }) : t("points.none"),
    out_first && t("points.out"),
    doubled && t("points.doubled"),
  ].filter(Boolean);
