// Choosing a bot from the cast, each of whom has a face and a way of playing.

import { Character, colourOf } from "../../common/art/character.js";
import { CAST } from "../../common/link/facts.js";
import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { Icon } from "../parts/controls.js";
import { Sheet } from "../parts/sheet.js";
import { hasGone } from "../standing.js";

/** @import { Joined } from "../phone" */

/** @param {{phone: Joined}} props */
export const CastSheet = ({ phone }) =>
  html`<${Sheet} phone=${phone} title=${t("bots.cast")}>
    ${CAST.map((member) => html`<${Member} key=${member.who} phone=${phone} member=${member} />`)}
    <button class="button gold" onClick=${phone.close}>${t("done")}</button>
  <//>`;

/** @param {{phone: Joined, member: (typeof CAST)[0]}} props */
function Member({ phone: { view, send }, member: { who, name, character, level } }) {
  const seat = view.seats.find((each) => each.who === who && !hasGone(each));
  const toggle = () => send(seat ? { do: "remove", player: seat.id } : { do: "add_bot", who });
  return html`<button class="switch cast" role="switch" aria-checked=${Boolean(seat)} onClick=${toggle}>
    <${Character} character=${character} mood=${seat ? "sly" : "calm"} />
    <span class="grows">
      <span style=${{ color: colourOf(character) }}>${name}</span> · ${t(`bots.${level}`)}
      <small>${t(`cast.${who}.about`)}</small>
    </span>
    <${Icon} name=${seat ? "tick" : "plus"} />
  </button>`;
}
