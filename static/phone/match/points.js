// A match between its games: your own points and the standings. At its end, the podium.

import { Scoreboard } from "../../common/match/scoreboard.js";
import { headline, stakeLine } from "../../common/match/words.js";
import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { Section } from "../parts/controls.js";
import { OwnPoints } from "./own-points.js";
import { Pieces } from "./pieces.js";
import { Finish } from "./podium.js";

/** @import { Match } from "../../common/link/view" */
/** @import { Joined } from "../phone" */

/** @param {{phone: Joined, match: Match}} props After at least one game. */
export function MatchPoints({ phone, match }) {
  const { view, ending } = phone;
  if (match.over) return html`<${Finish} ...${{ phone, match, ending }} />`;
  const stake = stakeLine(match, view);
  // With no TV the points are counted on here, once the recap has given the screen back.
  const counts = view.show.on_phones && ending !== null && ending.part === "standings";
  return html`<${OwnPoints} phone=${phone} match=${match} />
    <${Section} title=${headline(match)}>
      ${stake && html`<p class="stake">${stake}</p>`}
      ${match.final && html`<p>${t("match.double")}</p>`}
      <${Pieces}>
        <${Scoreboard} key=${counts} view=${view} match=${match} settled=${!counts} />
      <//>
    <//>`;
}
