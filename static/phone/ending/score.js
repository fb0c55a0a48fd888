// Tonight's wins. They belong to people, so someone who is sitting out is still on the list.

import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { PersonRow } from "../menu/person-row.js";
import { Section } from "../parts/controls.js";
import { hasGone, sittingOut } from "../standing.js";

/** @import { View } from "../../common/link/view" */

/** @param {{view: View}} props */
export function Score({ view }) {
  const seated = view.seats.filter((seat) => !hasGone(seat));
  const rows = [
    ...seated.map((seat) => ({ person: seat, place: seat.place, out: false })),
    ...sittingOut(view).map((person) => ({ person, place: null, out: true })),
  ];
  const unplaced = rows.length + 1;
  rows.sort(
    (a, b) => b.person.wins - a.person.wins || (a.place || unplaced) - (b.place || unplaced),
  );
  return html`<${Section} title=${t("over.score")}>
    <ol class="people">
      ${rows.map(({ person, place, out }) => {
        const about = [place && t("over.place", { nth: t(`nth.${place}`) }), out && t("tag.out")];
        return html`<${PersonRow} key=${person.id} person=${person} about=${about}>
          <p class="wins">${t("wins", { count: person.wins })}</p>
        <//>`;
      })}
    </ol>
  <//>`;
}
