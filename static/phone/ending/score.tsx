// Tonight's wins. They belong to people, so someone who is sitting out is still on the list.

import { t } from "../../common/text/i18n";
import { PersonRow } from "../menu/person-row";
import { Section } from "../parts/controls";
import { hasGone, sittingOut } from "../standing";

import type { View } from "../../common/link/view";

export function Score({ view }: { view: View }) {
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
          const about = [place && t("over.place", { nth: t(`nth.${place}`) }), out && t("tag.out")];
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
