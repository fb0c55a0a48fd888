// The house's records as plaques.

import { Character } from "../art/character";
import type { MoodName } from "../art/moods";
import type { HouseRecord } from "../generated/types";
import { rich, t } from "../text/i18n";
import { Name, about } from "../text/names";
import { keysOf } from "../ui/helpers";
import "./records.css";

const MOODS: Record<HouseRecord["kind"], MoodName> = {
  best_lie: "sly",
  smuggled: "cleared",
  right_calls: "glaring",
  comeback: "delighted",
  biggest_pickup: "caught",
};

export const RECORD_KINDS = keysOf(MOODS);

/** As in "4 false cards in one play". */
export const featText = (kind: HouseRecord["kind"], count: number) =>
  rich(`record.${kind}.for`, { count, number: <b class="shout">{count}</b> });

export function Plaque({ record }: { record: HouseRecord }) {
  const { kind, character, count, broke } = record;
  return (
    <li class="plaque">
      <h3 class="shout">{t(`record.${kind}`)}</h3>
      <Character character={character} mood={MOODS[kind]} />
      <div>
        <p class="plaque-holder">
          <Name player={record} />
        </p>
        <p class="plaque-feat">{featText(kind, count)}</p>
        {broke && (
          <p class="plaque-former">{about("record.was", broke.name, { count: broke.count })}</p>
        )}
      </div>
    </li>
  );
}

export const EmptyPlaque = ({ kind }: Pick<HouseRecord, "kind">) => (
  <li class="plaque is-empty">
    <h3 class="shout">{t(`record.${kind}`)}</h3>
    <span class="plaque-nobody shout" aria-hidden="true">
      ?
    </span>
    <div>
      <p class="plaque-feat">{t("record.open")}</p>
    </div>
  </li>
);

export const Plaques = ({ records }: { records: HouseRecord[] }) => (
  <ul class="plaques" data-count={records.length}>
    {records.map((record) => (
      <Plaque key={record.kind} record={record} />
    ))}
  </ul>
);
