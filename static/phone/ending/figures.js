// Under a result: any record that fell, your own game in numbers, the best lie-spotter, and tonight's wins.

import { Plaques } from "../../common/house/records.js";
import { t } from "../../common/text/i18n.js";
import { html } from "../../common/ui/preact.js";
import { Section, named } from "../parts/controls.js";
import { OwnFigures } from "./own-figures.js";
import { Score } from "./score.js";

/** @import { Joined } from "../phone" */

/** @param {{phone: Joined}} props */
export const Figures = ({ phone }) =>
  html`<${FallenRecords} ending=${phone.ending} />
    ${phone.everyone.map((each) => html`<${OwnFigures} shown=${each} name=${phone.sharers && each.view.you.name} />`)}
    <${Spotters} view=${phone.view} />
    ${!phone.view.match && html`<${Score} view=${phone.view} />`}`;

/** @param {{ending: Joined["ending"]}} props They stay, for whoever closed the recap or looked away. */
const FallenRecords = ({ ending }) =>
  ending &&
  ending.records.length > 0 &&
  html`<${Section} title=${t("record.new", { count: ending.records.length })}>
    <${Plaques} records=${ending.records} />
  <//>`;

/** @param {{view: Joined["view"]}} props */
function Spotters({ view: { result, you } }) {
  const best = result ? result.spotters : [];
  if (best.length === 0 && !you.spotted) return null;
  return html`<${Section} title=${t("over.spotters")}>
    ${best.map((spotter) => html`<p>${named(["over.spotter", { ...spotter }])}</p>`)}
    ${you.spotted && html`<p class="aside">${t("guess.score", { ...you.spotted })}</p>`}
  <//>`;
}
