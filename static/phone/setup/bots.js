// The host's three buttons for adding a bot. Each shows whom it would seat.

import { Character, colourOf } from "../../common/art/character.js";
import { t } from "../../common/text/i18n.js";
import { capitalised } from "../../common/text/words.js";
import { html, useState } from "../../common/ui/preact.js";
import { Icon } from "../parts/controls.js";
import { STRENGTHS, nextOfCast } from "./next-bot.js";

/** @import { Joined } from "../phone" */

/** A button goes on showing whom it has seated for this long, so a second tap seats nobody. */
const BOW_MS = 700;

/** @param {{phone: Joined}} props */
export const AddBots = ({ phone }) =>
  html`<h3>${t("bots")}</h3>
    ${Object.keys(STRENGTHS).map((strength) => html`<${AddBot} phone=${phone} strength=${strength} />`)}`;

/** @param {{phone: Joined, strength: keyof typeof STRENGTHS}} props */
function AddBot({ phone: { view, send }, strength }) {
  const next = nextOfCast(strength, view.seats);
  const [bowing, setBowing] = useState(/** @type {{member: typeof next} | null} */ (null));
  const member = bowing ? bowing.member : next;

  async function add() {
    if (bowing) return;
    setBowing({ member });
    const seated = await send({
      do: "add_bot",
      ...(member ? { who: member.who } : { level: strength }),
    });
    setTimeout(() => setBowing(null), seated ? BOW_MS : 0);
  }

  return html`<button
    class="option add-bot"
    aria-disabled=${bowing !== null || !view.you.can.includes("add_bot")}
    data-bowing=${bowing !== null}
    onClick=${add}
  >
    ${
      member
        ? html`<${Character} character=${member.character} mood=${bowing ? "sly" : "calm"} />`
        : html`<span class="character"><${Icon} name="bot" /></span>`
    }
    <span class="grows">
      <span class="shout">${capitalised(t(`bots.${strength}`))}</span>
      ${" "}
      ${member && html`<span style=${{ color: colourOf(member.character) }}>${member.name}</span>`}
      ${" "}
      <small>${member ? t(`cast.${member.who}.about`) : t("bots.plain")}</small>
    </span>
    <${Icon} name=${bowing ? "tick" : "plus"} />
  </button>`;
}
