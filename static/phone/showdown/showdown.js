// A Showdown on a phone. A round is played on the usual screens, and the forfeit has its own.

import { Pips } from "../../common/showdown/art.js";
import { wearsPie } from "../../common/store/forfeit.js";
import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { Audience } from "../game/audience.js";
import { Forfeit } from "./forfeit.js";
import { showdownStory } from "./story.js";

/** @import { Seat } from "../../common/link/view" */
/** @import { Joined, Variant } from "../phone" */

/** @param {{phone: Joined, usual: {type: Function, props: object}}} props */
function Screen({ phone, usual }) {
  const { view } = phone;
  if (view.forfeit) return html`<${Forfeit} key="forfeit ${view.turn}" phone=${phone} />`;
  const Round = wearsPie(view, view.you.seat) ? Audience : usual.type;
  // Each round starts afresh, so that no card of the last one stays picked.
  return html`<${Round} key=${view.round} ...${usual.props} phone=${phone} />`;
}

/** @param {{seat: Seat}} props */
const Dishes = ({ seat: { place, dishes } }) =>
  place === null &&
  html`<span class="seat-dishes" role="img" aria-label=${t("showdown.dishes", { count: dishes.length })}>
    <${Pips} count=${dishes.length} />
  </span>`;

/** @type {Variant} */
export const SHOWDOWN = {
  Screen,
  story: showdownStory,
  BesideSeat: Dishes,
  keys: {
    allow: "showdown.play_on",
    out: "showdown.guess_along",
    end: "showdown.end.about",
    ended: "showdown.ended",
  },
};
