// What covers a hand on a shared phone until its owner lifts it.

import { Character, colourOf } from "../../common/art/character.js";
import { pieOr } from "../../common/store/forfeit.js";
import { t } from "../../common/text/i18n.js";
import { Fill } from "../../common/ui/fit.js";
import { html } from "../../common/ui/preact.js";
import { useSettled } from "../device/taps.js";
import { Action } from "../game/actions.js";
import { named } from "../parts/controls.js";

/** @import { Member } from "./shared-phone.js" */

/** @param {{owner: Member, lift: (member: Member) => void, dismiss?: (() => void) | false}} props */
export function Curtain({ owner, lift, dismiss }) {
  const { name, character, seat } = owner.view.you;
  const settled = useSettled();
  return html`<section class="curtain" style=${{ borderColor: colourOf(character) }}>
    <${Character} character=${character} mood=${pieOr(owner.view, seat, "sly")} />
    <h2 class="shout" aria-live="polite"><${Fill}>${named(["sharing.hand_to", { name }])}<//></h2>
    <div class="curtain-buttons">
      <${Action}
        kind="lift"
        ready=${settled}
        label=${named(["sharing.lift", { name }])}
        onClick=${() => settled && lift(owner)}
      />
      ${dismiss && html`<${Action} kind="pass" ready label=${t("cancel")} onClick=${dismiss} />`}
    </div>
  </section>`;
}
