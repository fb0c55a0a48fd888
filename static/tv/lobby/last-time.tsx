// The lobby's memory: the reigning champion, beside how the last evening ended.

import { Character } from "../../common/art/character";
import type { Evening, Face } from "../../common/generated/types";
import { t } from "../../common/text/i18n";
import { Name } from "../../common/text/names";
import { Fit } from "../../common/ui/fit";

export const LastTime = ({ champion, evening }: { champion: Face; evening: Evening | null }) => (
  <div class="tv-last-time">
    <div class="table-face">
      <Character character={champion.character} mood="winning" />
    </div>
    <div class="tv-reigning">
      <Fit as="h2">{t("household.champion")}</Fit>
      <p class="shout table-clipped">
        <Name player={champion} />
      </p>
    </div>
    {evening && evening.winners.length > 0 && (
      <div class="tv-evening">
        <Fit as="h2">{t("household.last_time", { count: evening.games })}</Fit>
        <ol>
          {evening.winners.map((winner) => (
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

export const Wins = ({ count }: { count: number }) => (
  <span class="tv-wins" role="img" aria-label={t("wins", { count })}>
    ★{count}
  </span>
);
