// What came of a play, in the words and faces that the recap and the replay share.

import { t } from "../text/i18n.js";
import { html } from "../ui/preact.js";

/** @typedef {"through" | "caught" | "true" | "lie"} Verdict */

/** @param {{verdict: Verdict, style?: object}} props */
export const Stamp = ({ verdict, style }) =>
  html`<p class="verdict-stamp shout" style=${style}>${t(`recap.stamp.${verdict}`)}</p>`;

/** @param {boolean} forced */
export const lieReason = (forced) => t(forced ? "recap.forced" : "recap.chosen");
