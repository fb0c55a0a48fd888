// The host's switches for who gets in, and for who is given an easier game.

import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { Switch } from "../parts/controls.js";
import { hasGone, inGame } from "../standing.js";

/** @import { Joined } from "../phone" */

/** @param {{phone: Joined}} props */
export const LockSwitch = ({ phone: { view, send } }) =>
  view.you.host &&
  html`<${Switch}
    label=${t("lock")}
    about=${t("lock.about")}
    on=${view.locked}
    onToggle=${() => send({ do: "lock", on: !view.locked })}
  />`;

/** @param {{phone: Joined, id: number}} props */
export function CushionSwitch({ phone: { view, send }, id }) {
  const seat = view.seats.find((each) => each.id === id);
  if (!view.you.host || inGame(view) || !seat || seat.standing === "bot" || hasGone(seat))
    return null;
  return html`<${Switch}
    label=${t("cushion")}
    about=${t("cushion.about")}
    on=${seat.cushion}
    onToggle=${() => send({ do: "cushion", player: id, on: !seat.cushion })}
  />`;
}
