// The croupier's and the cast's remarks as captions.

import { Character } from "../art/character";
import { Croupier } from "../art/croupier";
import type { Remark, View } from "../generated/types";
import { pieOr } from "../store/forfeit";
import { rich, t, type Key } from "../text/i18n";
import { rankPlural } from "../text/words";
import { Fit } from "../ui/fit";
import "./table.css";
import "./caption.css";

const valuesOf = ({ values }: Remark) =>
  values.rank ? { ...values, rank: rankPlural(String(values.rank)) } : values;

export const remarkText = (remark: Remark) => t(remark.key as Key, valuesOf(remark));

/** As wide as its parent, and 4.2 units tall. */
export function Caption({ remark, view }: { remark: Remark; view: View }) {
  const speaker = view.seats.find(({ id }) => id === remark.speaker);
  const { name, other } = remark.values;
  const names = { name: <bdi>{name}</bdi>, other: <bdi>{other}</bdi> };
  return (
    <div key={remark.id} class="table-caption" role="status">
      {speaker ? (
        <>
          <Character
            character={speaker.character}
            mood={pieOr(view, view.seats.indexOf(speaker), "sly")}
          />
          <span class="for-readers">{speaker.name}:</span>
        </>
      ) : (
        <Croupier />
      )}
      <Fit>{rich(remark.key as Key, { ...valuesOf(remark), ...names })}</Fit>
    </div>
  );
}
