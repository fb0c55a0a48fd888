// The ranks that may be claimed, where there is a choice. One tap overrules what the pick proposes.

import { t } from "../../common/text/i18n.js";
import { rankMark, rankPlural } from "../../common/text/words.js";
import { html } from "../../common/ui/preact.js";

/** @import { Choice } from "./choice.js" */

/** @param {{choice: Choice}} props */
export const RankKeys = ({ choice: { ranks, rank, chooseRank } }) =>
  html`<div class="ranks" role="group" aria-label=${t("ranks.choose")}>
    ${ranks.map(
      (each) =>
        html`<button
          key=${each}
          class="shout"
          data-rank=${each}
          aria-label="${rankMark(each)}, ${rankPlural(each)}"
          aria-pressed=${each === rank}
          onClick=${() => chooseRank(each)}
        >
          ${rankMark(each)}
        </button>`,
    )}
  </div>`;
