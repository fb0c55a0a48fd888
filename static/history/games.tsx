// One page of past games, each a link to its replay, under the match that it was part of.

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { linkTo } from "./address";
import { Character } from "../common/art/character";
import type { History, MatchSummary, Summary } from "../common/generated/types";
import { dateText } from "../common/text/dates";
import { language, rich, t } from "../common/text/i18n";
import { Name, Names } from "../common/text/names";
import { presetName } from "../common/text/words";
import { Pager } from "./pager";

const CROWNS_SHOWN = 3;

export const gamesText = (count: number) =>
  t("history.games", { count, number: count.toLocaleString(language()) });

export function Games({
  past: { games, matches, page, pages, total, damaged },
  turnTo,
}: {
  past: History;
  turnTo: (page: number) => void;
}) {
  const heading = useRef<HTMLHeadingElement>(null);
  const turn = (number: number) => {
    turnTo(number);
    heading.current!.focus();
  };
  return (
    <section class="games">
      <h2 class="shout" tabindex={-1} ref={heading}>
        {gamesText(total)}
      </h2>
      <ol>
        {games.map((game) => {
          const match = matches.find(({ id }) => id === game.match);
          if (!match) return listed(game);
          const its = games.filter((each) => each.match === match.id);
          return (
            its[0] === game && (
              <li key={game.id} class="games-match">
                <Match match={match}>{its.map(listed)}</Match>
              </li>
            )
          );
        })}
      </ol>
      {damaged > 0 && (
        <p class="damaged" role="status">
          {t("history.damaged", { count: damaged })}
        </p>
      )}
      <Pager
        page={page}
        pages={pages}
        labels={[t("history.newer"), t("history.older")]}
        turnTo={turn}
      />
    </section>
  );
}

const listed = (game: Summary) => (
  <li key={game.id}>
    <Game game={game} />
  </li>
);

function Game({ game }: { game: Summary }) {
  const winners = game.winners.map((seat) => game.players[seat]);
  const others = game.players.filter((player) => !winners.includes(player));
  const names = <Names players={winners} />;
  const ended = dateText(game.ended * 1000, {
    year: "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return (
    <a class="game" id={game.id} href={linkTo(`games/${game.id}`)}>
      <Character character={winners[0].character} mood="winning" />
      <div>
        <p class="game-winner">{rich("history.won", { count: winners.length, names })}</p>
        {others.length > 0 && (
          <p>{rich("history.against", { names: <Names players={others} /> })}</p>
        )}
        <p class="game-facts">
          {[ended, presetName(game), t("history.plays", { count: game.plays })].join("\u00a0· ")}
        </p>
      </div>
      <svg class="game-watch" viewBox="0 0 24 24" role="img" aria-label={t("history.watch")}>
        <path d="M8 5v14l11-7z" />
      </svg>
    </a>
  );
}

/** The children are its games on this page. */
export function Match({
  match: { standings, champions, games },
  children,
}: {
  match: MatchSummary;
  children: ComponentChildren;
}) {
  const winners = champions.map((index) => standings[index]);
  const names = <Names players={winners} />;
  return (
    <div class="match">
      <div class="match-head">
        {winners.slice(0, CROWNS_SHOWN).map(({ character }) => (
          <Character character={character} mood="winning" />
        ))}
        <div>
          <p class="game-facts">{t("history.match", { count: games.length })}</p>
          <h3>{rich("history.champion", { count: winners.length, names })}</h3>
        </div>
      </div>
      <ol class="match-scores" aria-label={t("history.points")}>
        {standings.map((player, index) => (
          <li>
            <Name player={player} /> <span class="shout">{player.points}</span>
            {/* Only a decisive final puts anyone above a player with more points. */}
            {standings.slice(index).some(({ points }) => points > player.points) &&
              ` ${t("history.won_final")}`}
          </li>
        ))}
      </ol>
      <ol>{children}</ol>
    </div>
  );
}
