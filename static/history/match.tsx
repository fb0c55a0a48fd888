// A finished match, at the head of its games.

import { Character } from "../common/art/character";
import { rich, t } from "../common/text/i18n";
import { Name, Names } from "../common/text/names";

import type { MatchSummary } from "../common/link/history";

/** The children are its games on this page. */
export function Match({
  match: { standings, champions, games },
  children,
}: {
  match: MatchSummary;
  children: unknown;
}) {
  const winners = champions.map((index) => standings[index]);
  const names = <Names players={winners} />;
  return (
    <div class="match">
      <div class="match-head">
        {winners.slice(0, 1).map(({ character }) => (
          <Character character={character} mood="winning" />
        ))}
        <div>
          <p class="game-facts">{t("history.match", { count: games.length })}</p>
          <h3>{rich("history.champion", { count: winners.length, names })}</h3>
        </div>
      </div>
      <ol class="match-scores" aria-label={t("history.points")}>
        {standings.map((player) => (
          <li>
            <Name player={player} /> <span class="shout">{player.points}</span>
          </li>
        ))}
      </ol>
      <ol>{children}</ol>
    </div>
  );
}
