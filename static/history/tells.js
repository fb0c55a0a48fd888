// What a member has found out about the cast. It shows only what they saw for themselves.

import { Character } from "../common/art/character.js";
import { REACTIONS } from "../common/art/reactions.js";
import { CAST } from "../common/link/facts.js";
import { t } from "../common/text/i18n.js";
import { Name } from "../common/text/names.js";
import { classes, html } from "../common/ui/preact.js";
import { LittleCards } from "./share.js";

/** @import { Tell } from "../common/link/history" */

/** @param {{tells: Tell[]}} props */
export const Tells = ({ tells }) => html`<section class="card-wide">
  <div class="section-head">
    <h3 class="shout">${t("member.tells")}</h3>
    <p>${t("member.tells.about")}</p>
  </div>
  <ul class="tiles tells">
    ${CAST.map((bot) => html`<${Suspect} bot=${bot} seen=${tells.find(({ who }) => who === bot.who)} />`)}
  </ul>
</section>`;

/** @param {{bot: (typeof CAST)[0], seen?: Tell}} props */
function Suspect({ bot, seen }) {
  const reaction = seen && seen.reaction;
  const sign = reaction
    ? html`<span class="tell-sign" role="img" aria-label=${t(`reaction.${reaction}`)}>${REACTIONS[reaction]}</span>`
    : html`<span class="tell-sign shout" aria-hidden="true">?</span>`;
  return html`<li class=${classes("tell", !seen && "is-unmet")}>
    <div class="tell-face">
      <${Character} character=${bot.character} mood=${reaction ? "caught" : "sly"} />
      ${seen && sign}
    </div>
    <h4><${Name} player=${bot} /></h4>
    ${
      seen && reaction
        ? html`<${LittleCards} count=${seen.lies} of=${seen.plays} colour="red" />
          <p>${t("member.tells.lies", { count: seen.lies, of: seen.plays })}</p>`
        : html`<p class="is-quiet">${t(seen ? "member.tells.unspotted" : "member.tells.unmet")}</p>`
    }
  </li>`;
}
