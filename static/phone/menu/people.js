// Who is here: the seats, the audience, and anyone who has a win and is sitting out.

import { wearsPie } from "../../common/store/forfeit.js";
import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { IconButton } from "../parts/controls.js";
import { Confirm, Sheet } from "../parts/sheet.js";
import { hasGone, inGame, sittingOut } from "../standing.js";
import { PersonRow } from "./person-row.js";
import { PersonSheet, describe } from "./person.js";
import { LockSwitch } from "./switches.js";

/** @import { Joined } from "../phone" */

/** @param {{phone: Joined}} props */
export function PeopleSheet({ phone }) {
  const { view } = phone;
  const { audience, you } = view;
  const seats = view.seats.filter((seat) => inGame(view) || !hasGone(seat));
  const unlisted = sittingOut(view).filter(
    ({ id }) => !you.watchers.some((each) => each.id === id),
  );
  const reset = () => phone.open(Confirm, { topic: "reset", command: { do: "reset_score" } });
  return html`<${Sheet} phone=${phone} title=${t("people")}>
    <ol class="people">
      ${seats.map((seat) => html`<${Row} key=${seat.id} phone=${phone} person=${seat} />`)}
    </ol>
    ${audience.count > 0 && html`<h3>${t("people.watching", { count: audience.count })}</h3>`}
    <ul class="people">
      ${you.watchers.map((watcher) => html`<${Row} key=${watcher.id} phone=${phone} person=${watcher} />`)}
      ${unlisted.map((person) => html`<${PersonRow} key=${person.id} person=${person} about=${[t("tag.out"), t("wins", { count: person.wins })]} />`)}
    </ul>
    <${LockSwitch} phone=${phone} />
    ${you.host && view.score.length > 0 && html`<button class="button danger" onClick=${reset}>${t("reset")}</button>`}
  <//>`;
}

/** @param {{phone: Joined, person: Parameters<typeof describe>[1]}} props */
function Row({ phone, person }) {
  const { view } = phone;
  const { id, name, standing } = person;
  const isSettled = standing === "removed" || (standing === "bot" && inGame(view));
  const isPied = wearsPie(
    view,
    view.seats.findIndex((seat) => seat.id === id),
  );
  return html`<${PersonRow} person=${person} about=${describe(view, person)} mood=${isPied ? "pied" : undefined}>
    ${
      view.you.host &&
      id !== view.you.id &&
      !isSettled &&
      html`<${IconButton}
        icon="more"
        label=${t("people.options", { name })}
        onClick=${() => phone.open(PersonSheet, { id })}
      />`
    }
  <//>`;
}
