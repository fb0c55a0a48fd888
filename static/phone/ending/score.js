// Tonight's wins. They belong to people, so someone who is sitting out is still on the list.

import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { SeatRow } from "../lobby/people.js";
import { Section } from "../parts/controls.js";
import { Confirm } from "../parts/sheet.js";
import { hasGone } from "../standing.js";

/** @import { View } from "../../common/link/view" */
/** @import { Joined } from "../phone" */

/** @param {View} view Those with a win and no seat. */
const sittingOut = ({ score, seats }) =>
  score.filter(({ id }) => !seats.some((seat) => seat.id === id));

/** @param {{phone: Joined}} props */
export function Score({ phone }) {
  const { view } = phone;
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
        return html`<${WinsRow} key=${person.id} person=${person} about=${about} />`;
      })}
    </ol>
    <${ResetScore} phone=${phone} />
  <//>`;
}

/**
 * For under the lobby's list of seats, which shows everyone else's wins.
 * @param {{view: View}} props
 */
export function SittingOut({ view }) {
  const people = sittingOut(view);
  if (people.length === 0) return null;
  return html`<ul class="people">
    ${people.map((person) => html`<${WinsRow} key=${person.id} person=${person} about=${[t("tag.out")]} />`)}
  </ul>`;
}

/** @param {{person: View["score"][0], about: unknown[]}} props */
const WinsRow = ({ person, about }) =>
  html`<${SeatRow} seat=${person} about=${about}>
    <p class="wins">${t("wins", { count: person.wins })}</p>
  <//>`;

/** @param {{phone: Joined}} props */
export function ResetScore({ phone: { view, open } }) {
  if (!view.you.host || view.score.length === 0) return null;
  const ask = () => open(Confirm, { topic: "reset", command: { do: "reset_score" } });
  return html`<button class="button danger" onClick=${ask}>${t("reset")}</button>`;
}
