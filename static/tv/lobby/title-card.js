// A mixed match's next game: who is picking and from what, and then its title card.

import { Character } from "../../common/art/character.js";
import { isOpening, pickerOf } from "../../common/games/mix.js";
import { GamePicture } from "../../common/games/pictures.js";
import { progressText } from "../../common/match/words.js";
import { isHalted } from "../../common/store/timer.js";
import { t } from "../../common/text/i18n.js";
import { about } from "../../common/text/names.js";
import { presetName } from "../../common/text/words.js";
import { Fit } from "../../common/ui/fit.js";
import { html } from "../../common/ui/preact.js";
import { useRedrawIn } from "../../common/ui/redraw.js";

/** @import { Match, MatchStanding, View } from "../../common/link/view" */

/** At the deal it covers the stage for this long, unless someone plays sooner. */
const OPENING_MS = 4000;

/** @param {{view: View, match: Match}} props */
export function NextGame({ view, match }) {
  const picker = pickerOf(view);
  if (picker) return html`<${Picking} picker=${picker} choices=${match.choices} />`;
  const heading = t(match.final ? "match.final" : "mix.next");
  return html`<${TitleCard} key=${view.preset} view=${view} heading=${heading} />`;
}

/** @param {{view: View}} props */
export function Opening({ view }) {
  const leftMs = OPENING_MS - view.phase_ms - (performance.now() - view.receivedAt);
  const isUp = isOpening(view) && !isHalted(view) && leftMs > 0;
  useRedrawIn(isUp ? leftMs : null);
  if (!isUp) return null;
  const heading = progressText(/** @type {Match} */ (view.match));
  return html`<div class="tv-opening"><${TitleCard} view=${view} heading=${heading} /></div>`;
}

/** @param {{view: View, heading: string}} props */
function TitleCard({ view, heading }) {
  const preset = view.preset || "custom";
  return html`<div class="tv-title-card">
    <${Fit} class="tv-kicker shout">${heading}<//>
    <${GamePicture} preset=${preset} />
    <${Fit} as="h2" class="tv-game-name shout">${presetName(view)}<//>
    <${Fit} class="tv-game-line">${t(`house.preset.${preset}`)}<//>
  </div>`;
}

/** @param {{picker: MatchStanding, choices: string[]}} props */
const Picking = ({ picker, choices }) => html`<div class="tv-title-card tv-picking">
  <div class="tv-picker">
    <div class="table-face"><${Character} character=${picker.character} mood="sly" /></div>
    <${Fit} as="h2" class="shout">${about("mix.picking", picker.name)}<//>
  </div>
  <ul>
    ${choices.map(
      (preset) => html`<li>
        <${GamePicture} preset=${preset} />
        <${Fit} class="shout">${t(`preset.${preset}`)}<//>
      </li>`,
    )}
  </ul>
  <${Fit} class="tv-perks">${t("mix.why")}<//>
</div>`;
