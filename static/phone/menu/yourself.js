// Your own face and name, and handing the phone to someone who has their own.

import { Character } from "../../common/art/character.js";
import { CHARACTERS } from "../../common/link/facts.js";
import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { NameForm } from "../join/name-form.js";
import { changeHands } from "../join/owners.js";
import { Item } from "../parts/controls.js";
import { Sheet, sendAndClose } from "../parts/sheet.js";
import { CushionSwitch } from "./switches.js";

/** @import { Joined } from "../phone" */

/** @param {{phone: Joined}} props */
export function YourselfSheet({ phone }) {
  const { seats, you } = phone.view;
  const taken = seats
    .filter(({ id, standing, who }) => id !== you.id && (standing !== "bot" || who))
    .map((seat) => seat.character);
  return html`<${Sheet} phone=${phone} title=${t("lobby.character")}>
    <div class="characters">
      ${CHARACTERS.map(
        (character) =>
          html`<button
            aria-label=${t(`character.${character}`)}
            aria-pressed=${character === you.character}
            aria-disabled=${character !== you.character && taken.includes(character)}
            onClick=${() => sendAndClose(phone, { do: "character", character })}
          >
            <${Character} character=${character} mood=${character === you.character ? "sly" : "calm"} />
          </button>`,
      )}
    </div>
    <${Item} icon="pencil" label=${t("rename")} onClick=${() => phone.open(Rename)} />
    ${!phone.household && html`<${Item} icon="phone" label=${t("hand_over")} onClick=${() => phone.open(HandOver)} />`}
    <${CushionSwitch} phone=${phone} id=${you.id} />
  <//>`;
}

/** @param {{phone: Joined}} props */
const Rename = ({ phone }) =>
  html`<${Sheet} phone=${phone} title=${t("rename")}>
    <p class="aside">${t("rename.about")}</p>
    <${NameForm} phone=${phone} initial=${phone.view.you.name} action=${t("rename.save")} />
  <//>`;

/**
 * A locked table would let neither of them back in.
 * @param {{phone: Joined}} props
 */
function HandOver({ phone }) {
  const { locked } = phone.view;
  async function handOver() {
    if (await phone.send({ do: "leave" })) changeHands(phone);
  }
  return html`<${Sheet} phone=${phone} title=${t("hand_over")}>
    <p>${t(locked ? "refusal.locked" : "hand_over.about")}</p>
    ${!locked && html`<button class="button gold" onClick=${handOver}>${t("hand_over.yes")}</button>`}
    <button class="button" onClick=${phone.close}>${t("cancel")}</button>
  <//>`;
}
