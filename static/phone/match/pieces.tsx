// What the standings and the podium share on a phone: the box that they stand in, and your own points.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { GAMES } from "../../common/games/games";
import type { Gained, Match, MatchStanding } from "../../common/generated/types";
import { t } from "../../common/text/i18n";
import type { Joined } from "../types";
import "./points.css";

/** Three steps of a podium, or a line of the standings, need this many ems. */
const SIDE_BY_SIDE_EM = 17;

export function Pieces({ children }: { children: ComponentChildren }) {
  const ref = useRef<HTMLDivElement>(null);
  const [narrow, setNarrow] = useState(false);
  useLayoutEffect(() => {
    const box = ref.current!;
    const measure = () =>
      setNarrow(box.clientWidth < SIDE_BY_SIDE_EM * parseFloat(getComputedStyle(box).fontSize));
    // Its gauge is one em tall, so a change in the size of the text is seen as well.
    const observer = new ResizeObserver(measure);
    observer.observe(box.lastElementChild as HTMLElement);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <div class="table-pieces on-phone" data-narrow={narrow} ref={ref}>
      {children}
      <i class="gauge" />
    </div>
  );
}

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

const sources = ({ ahead_of, out_first, showdown, doubled }: Gained) =>
  [
    ahead_of ? t("points.ahead", { count: ahead_of }) : t("points.none"),
    out_first && t(GAMES[showdown ? "showdown" : "shed"].words.winnersPoints),
    doubled && t("points.doubled"),
  ].filter(Boolean);
