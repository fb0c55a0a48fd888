// The household round its table, each face a link to that member's card, and the house's records.

import { linkTo } from "./address";
import { Character } from "../common/art/character";
import type { Face, History, House, Totals } from "../common/generated/types";
import { EmptyPlaque, Plaque, RECORD_KINDS } from "../common/table/records";
import { t } from "../common/text/i18n";
import { gamesText } from "./games";
import { Pager } from "./pager";

const FACES_A_PAGE = 12;

/** A bot's row has no id. */
export const isChampion = ({ champions }: House, who: Totals): boolean =>
  champions.some((each) => (who.bot ? isSame(each, who) : each.id === who.id));

/** Both are under their latest name and face. */
export const isSame = (one: Face, other: Face): boolean =>
  one.name === other.name && one.character === other.character;

export function Household({
  past: { house, players, players_from, players_total },
  showFrom,
}: {
  past: History;
  showFrom: (first: number) => void;
}) {
  const shown = players.slice(0, FACES_A_PAGE);
  const peopleFirst = [...shown.filter(({ bot }) => !bot), ...shown.filter(({ bot }) => bot)];
  return (
    <section class="household">
      <div class="section-head">
        <h2 class="shout">{t("history.household")}</h2>
        <p>{t("history.household.about")}</p>
      </div>
      <ul class="members">
        {peopleFirst.map((player) => (
          <li>
            <Member player={player} crowned={isChampion(house, player)} />
          </li>
        ))}
      </ul>
      <Pager
        page={Math.floor(players_from / FACES_A_PAGE) + 1}
        pages={Math.ceil(players_total / FACES_A_PAGE)}
        labels={[t("history.previous"), t("history.next")]}
        turnTo={(page: number) => showFrom((page - 1) * FACES_A_PAGE)}
      />
    </section>
  );
}

/** A bot has no card. */
function Member({
  player: { id, name, character, games, wins, bot, level },
  crowned,
}: {
  player: Totals;
  crowned: boolean;
}) {
  const link = id === null ? {} : { id, href: linkTo("history", { member: id }) };
  const Tag = bot ? "div" : "a";
  return (
    <Tag class="member" {...link}>
      <Character character={character} mood={crowned ? "winning" : "calm"} />
      <bdi>{name}</bdi>
      {crowned && <span class="for-readers">{t("household.champion")}</span>}
      <small>{wins ? t("wins", { count: wins }) : gamesText(games)}</small>
      {bot && <small>{t("history.bot", { level: t(`level.${level || "steady"}`) })}</small>}
    </Tag>
  );
}

export const Records = ({ house }: { house: House }) => (
  <section>
    <h2 class="shout">{t("history.records")}</h2>
    <ul class="plaques">
      {RECORD_KINDS.map((kind) => {
        const record = house.records.find((each) => each.kind === kind);
        return record ? <Plaque record={record} /> : <EmptyPlaque kind={kind} />;
      })}
    </ul>
  </section>
);
