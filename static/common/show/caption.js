// The croupier's and the cast's remarks as captions. They need "commentary" and "cast".

import { Character } from "../art/character.js";
import { Croupier } from "../art/croupier.js";
import { pieOr } from "../store/forfeit.js";
import { rich, t } from "../text/i18n.js";
import { rankPlural } from "../text/words.js";
import { Fit } from "../ui/fit.js";
import { html } from "../ui/preact.js";

/** @import { Remark, View } from "../link/view" */

/** @param {Remark} remark */
const valuesOf = ({ values }) =>
  values.rank ? { ...values, rank: rankPlural(String(values.rank)) } : values;

/** @param {Remark} remark */
export const remarkText = (remark) => t(remark.key, valuesOf(remark));

/** @param {{remark: Remark, view: View}} props As wide as its parent, and 4.2 units tall. */
export function Caption({ remark, view }) {
  const speaker = view.seats.find(({ id }) => id === remark.speaker);
  const { name, other } = remark.values;
  const names = { name: html`<bdi>${name}</bdi>`, other: html`<bdi>${other}</bdi>` };
  return html`<div key=${remark.id} class="table-caption" role="status">
    ${
      speaker
        ? html`<${Character} character=${speaker.character} mood=${pieOr(view, view.seats.indexOf(speaker), "sly")} />
          <span class="for-readers">${speaker.name}:</span>`
        : html`<${Croupier} />`
    }
    <${Fit}>${rich(remark.key, { ...valuesOf(remark), ...names })}<//>
  </div>`;
}
