// The slide for the house records that this game broke.

import { Plaques } from "../common/house/records.js";
import { useSounds } from "../common/show/timed.js";
import { t } from "../common/text/i18n.js";
import { html } from "../common/ui/preact.js";

/** @import { HouseRecord } from "../common/link/view" */

/** @param {{records: HouseRecord[], goneMs: number}} props */
export function RecordsSlide({ records, goneMs }) {
  useSounds([[300, "fanfare"]], goneMs);
  return html`<div class="recap-opening recap-records">
    <h2 class="shout recap-pop">${t("record.new", { count: records.length })}</h2>
    <div class="recap-rise"><${Plaques} records=${records} /></div>
  </div>`;
}
