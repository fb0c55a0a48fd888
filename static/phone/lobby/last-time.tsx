// The lobby's memory: the reigning champion, and how the last evening ended.

import { Character } from "../../common/art/character";
import { t } from "../../common/text/i18n";

import type { Evening, Face } from "../../common/link/view";

export const LastTime = ({ champion, evening }: { champion: Face; evening: Evening | null }) => (
  <div class="last-time">
    <Character character={champion.character} mood="winning" />
    <div class="grows">
      <p class="reigning">
        {t("household.champion")}
        {" · "}
        <bdi class="shout">{champion.name}</bdi>
      </p>
      {evening && evening.winners.length > 0 && (
        <>
          <small>{t("household.last_time", { count: evening.games })}</small>
          <p>
            {evening.winners.map((winner) => (
              <Wins {...winner} />
            ))}
          </p>
        </>
      )}
    </div>
  </div>
);

const Wins = ({ name, wins }: { name: string; wins: number }) => (
  <span class="last-wins">
    <bdi>{name}</bdi>{" "}
    <span role="img" aria-label={t("wins", { count: wins })}>
      ★{wins}
    </span>
  </span>
);
