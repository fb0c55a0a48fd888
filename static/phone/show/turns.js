// The last few turns, for someone who looked away and has no TV to catch up from.

import { Character } from "../../common/art/character.js";
import { pieOr } from "../../common/store/forfeit.js";
import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { Lines } from "../board/banner.js";
import { pastTurn } from "../board/headline.js";
import { Sheet } from "../parts/sheet.js";

/** @import { Phone } from "../phone" */

/** @param {{phone: Phone}} props The latest comes first. */
export function TurnsSheet({ phone }) {
  const { view } = phone;
  const turns = view.recent.slice().reverse();
  return html`<${Sheet} phone=${phone} title=${t("turns")}>
    ${turns.length === 0 && html`<p>${t("turns.none")}</p>`}
    <ol class="turns" tabindex="0" aria-label=${t("turns")}>
      ${turns.map((past) => {
        const [play, ...outcome] = pastTurn(view, past);
        const verdict = past.challenger === null ? null : past.lie ? "caught" : "cleared";
        return html`<li key=${past.turn} data-verdict=${verdict}>
          <${Character} character=${view.seats[past.seat].character} mood=${pieOr(view, past.seat, verdict || "calm")} />
          <div class="grows">
            <p class="shout"><${Lines} lines=${[play]} /></p>
            <p><${Lines} lines=${outcome} /></p>
          </div>
        </li>`;
      })}
    </ol>
  <//>`;
}
