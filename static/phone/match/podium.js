// The end of a match: its podium, your own line, the standings, the awards and a picture to keep.

import { Awards } from "../../common/match/honours.js";
import { Podium } from "../../common/match/podium.js";
import { Scoreboard } from "../../common/match/scoreboard.js";
import { championLine, lineText } from "../../common/match/words.js";
import { t } from "../../common/text/i18n.js";
import { lazy } from "../../common/ui/lazy.js";
import { classes, html } from "../../common/ui/preact.js";
import { useSettled } from "../device/taps.js";
import { Section } from "../parts/controls.js";
import { Notices, Offline } from "../parts/notices.js";
import { inGame } from "../standing.js";
import { OwnPoints, ownStandings } from "./own-points.js";
import { Pieces } from "./pieces.js";

/** @import { Line, Match } from "../../common/link/view" */
/** @import { Joined } from "../phone" */

const PictureSheet = lazy(() => import("./picture.js").then((module) => module.PictureSheet));

/** @param {{phone: Joined, match: Match, ending: Joined["ending"]}} props With no ending, all is told. */
export function Finish({ phone, match, ending }) {
  const { view } = phone;
  if (ending && !ending.championTold) {
    return html`<${Section} title=${t("match.title.podium")}>
      ${!view.show.on_phones && html`<p>${t("look_up")}</p>`}
    <//>`;
  }
  return html`<${Section} title=${championLine(match)}>
      <${Pieces}><${Podium} match=${match} /><//>
      ${ownStandings(phone, match).map(({ line, name }) => line && html`<${OwnLine} line=${line} name=${phone.sharers && name} />`)}
      <button class="button gold" onClick=${() => phone.open(PictureSheet, { match })}>${t("picture")}</button>
    <//>
    <${OwnPoints} phone=${phone} match=${match} />
    <${Pieces}>
      <${Scoreboard} view=${view} match=${match} settled />
      ${(!ending || ending.awardsTold) && html`<${Awards} match=${match} />`}
    <//>`;
}

/** @param {{line: Line, name: string | null}} props */
function OwnLine({ line, name }) {
  const { title, why } = lineText(line);
  return html`<p class="own-award own-line">${name && html`<bdi>${name}</bdi>: `}<span class="shout">${title}</span> ${why}</p>`;
}

/**
 * A screen of its own, once the table has moved on.
 * @param {{phone: Joined, podium: Match}} props
 */
export function KeptPodium({ phone, podium }) {
  const playing = inGame(phone.view);
  // It comes up by itself, perhaps under a thumb that was on its way to something else.
  const settled = useSettled();
  return html`<div class="page lobby">
    <main class="stack" tabindex="-1" data-landing data-scrolls>
      <${Offline} phone=${phone} />
      <${Notices} phone=${phone} />
      <${Finish} phone=${phone} match=${podium} ending=${null} />
    </main>
    <footer class="stack">
      <p class="lead" role="status">${playing && t("podium.game_on")}</p>
      <button class=${classes("button", playing && "gold")} aria-disabled=${!settled} onClick=${() => settled && phone.letGo()}>
        ${t("close")}
      </button>
    </footer>
  </div>`;
}
