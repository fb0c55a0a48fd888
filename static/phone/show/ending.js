// The recap, or a match's ceremony, filling a phone that has no TV to look at.

import { Ceremony } from "../../common/match/ceremony.js";
import { t } from "../../common/text/i18n.js";
import { Fit } from "../../common/ui/fit.js";
import { html } from "../../common/ui/preact.js";
import { Recap } from "../../recap/recap.js";
import { useSettled } from "../device/taps.js";
import { Pieces } from "../match/pieces.js";
import { TopBar, roleOf } from "../menu/top-bar.js";
import { Notices, Offline } from "../parts/notices.js";

/** @import { Joined } from "../phone" */

/** @param {{phone: Joined, onClose: () => void}} props */
export function Ending({ phone, onClose }) {
  const { view, ending } = phone;
  // It comes up by itself, perhaps under a thumb that was on its way to something else.
  const settled = useSettled();
  /** @type {(label: string, act: () => unknown) => unknown} */
  const button = (label, act) =>
    html`<button class="button" aria-disabled=${!settled} onClick=${() => settled && act()}><${Fit} as="span">${label}<//></button>`;
  return html`<div class="page lobby ending">
    <${TopBar} phone=${phone} status=${roleOf(view.you)} />
    <main tabindex="0" data-landing data-scrolls>
      <${Offline} phone=${phone} />
      <${Notices} phone=${phone} />
      ${
        ending && ending.part === "recap"
          ? html`<${Recap} view=${view} ending=${ending} />`
          : html`<${Pieces}><${Ceremony} view=${view} match=${view.match} ending=${ending} /><//>`
      }
    </main>
    <footer class="pair">
      ${button(t("close"), onClose)}
      ${view.you.host && button(t("over.skip"), () => phone.send({ do: "skip_recap" }))}
    </footer>
  </div>`;
}
