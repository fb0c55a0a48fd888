// The slide for the house records that this game broke.

import { Plaques } from "../common/house/records";
import { useSounds } from "../common/show/timed";
import { t } from "../common/text/i18n";

import type { HouseRecord } from "../common/link/view";

export function RecordsSlide({ records, goneMs }: { records: HouseRecord[]; goneMs: number }) {
  useSounds([[300, "fanfare"]], goneMs);
  return (
    <div class="recap-opening recap-records">
      <h2 class="shout recap-pop">{t("record.new", { count: records.length })}</h2>
      <div class="recap-rise">
        <Plaques records={records} />
      </div>
    </div>
  );
}
