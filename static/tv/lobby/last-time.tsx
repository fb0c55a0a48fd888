// The lobby's memory: the reigning champions, beside how the last evening ended.

import { Character } from "../../common/art/character";
import type { Evening, Face } from "../../common/generated/types";
import { t } from "../../common/text/i18n";
import { Name, Names } from "../../common/text/names";
import { Fit } from "../../common/ui/fit";

const CROWNS_SHOWN = 4;
/** About how many letters the strip holds. A champion's are larger, and a face takes a few. */
const ROOM = 63;
const CHAMPIONS_LETTER = 1.5;
const FACE = 8;
const SHORTEST_HEADING = 12;

export function LastTime({ champions, evening }: { champions: Face[]; evening: Evening | null }) {
  const winners = evening ? asManyAsFit(evening.winners, champions) : [];
  return (
    <div class="tv-last-time">
      {champions.slice(0, CROWNS_SHOWN).map(({ character }) => (
        <div class="table-face">
          <Character character={character} mood="winning" />
        </div>
      ))}
      <div class="tv-reigning">
        <Fit as="h2">{t(champions.length > 1 ? "household.champions" : "household.champion")}</Fit>
        <Fit class="shout">
          <Names players={champions} />
        </Fit>
      </div>
      {evening && winners.length > 0 && (
        <div class="tv-evening">
          <Fit as="h2">{t("household.last_time", { count: evening.games })}</Fit>
          <ol>
            {winners.map((winner) => (
              <li>
                <Character character={winner.character} mood="sly" />
                <span class="table-clipped">
                  <Name player={winner} />
                </span>
                <Wins count={winner.wins} />
              </li>
            ))}
          </ol>
        </div>
      )}
    </div>
  );
}

/** Fewer winners under their whole names are better than all of them cut to a letter. */
function asManyAsFit(winners: Evening["winners"], champions: Face[]) {
  const letters = champions.reduce((sum, { name }) => sum + name.length, 0);
  let left =
    ROOM - Math.max(SHORTEST_HEADING, letters) * CHAMPIONS_LETTER - champions.length * FACE;
  return winners.filter(({ name }) => (left -= name.length + FACE) >= 0);
}

export const Wins = ({ count }: { count: number }) => (
  <span class="tv-wins" role="img" aria-label={t("wins", { count })}>
    ★{count}
  </span>
);
