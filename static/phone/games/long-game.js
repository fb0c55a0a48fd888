// What would shorten a game that is going to be long.

import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";

/** @import { View } from "../../common/link/view" */

const LONG_GAME_S = 40 * 60;

/** @param {{view: View}} props */
export const LongGame = ({ view }) =>
  view.estimate_s >= LONG_GAME_S &&
  html`<p class="notice" role="status">${t(view.rules.ending === "places" ? "length.places" : "length.long")}</p>`;
