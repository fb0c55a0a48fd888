// The house's records as plaques. They need the catalogue "household", and records.css.

import { Character } from "../art/character.js";
import { rich, t } from "../text/i18n.js";
import { Name, about } from "../text/names.js";
import { html } from "../ui/preact.js";

/** @import { HouseRecord } from "../link/view" */

/** @type {Record<HouseRecord["kind"], string>} */
const MOODS = {
  best_lie: "sly",
  smuggled: "cleared",
  right_calls: "glaring",
  comeback: "winning",
  biggest_pickup: "caught",
};

export const RECORD_KINDS = Object.keys(MOODS);

/** @type {(kind: string, count: number) => unknown} As in "4 false cards in one play". */
export const featText = (kind, count) =>
  rich(`record.${kind}.for`, { count, number: html`<b class="shout">${count}</b>` });

/** @param {{record: HouseRecord}} props */
export function Plaque({ record }) {
  const { kind, character, count, broke } = record;
  return html`<li class="plaque">
    <h3 class="shout">${t(`record.${kind}`)}</h3>
    <${Character} character=${character} mood=${MOODS[kind]} />
    <div>
      <p class="plaque-holder"><${Name} player=${record} /></p>
      <p class="plaque-feat">${featText(kind, count)}</p>
      ${broke && html`<p class="plaque-former">${about("record.was", broke.name, { count: broke.count })}</p>`}
    </div>
  </li>`;
}

/** @param {{kind: string}} props */
export const EmptyPlaque = ({ kind }) => html`<li class="plaque is-empty">
  <h3 class="shout">${t(`record.${kind}`)}</h3>
  <span class="plaque-nobody shout" aria-hidden="true">?</span>
  <div><p class="plaque-feat">${t("record.open")}</p></div>
</li>`;

/** @param {{records: HouseRecord[]}} props */
export const Plaques = ({ records }) => html`<ul class="plaques" data-count=${records.length}>
  ${records.map((record) => html`<${Plaque} key=${record.kind} record=${record} />`)}
</ul>`;
