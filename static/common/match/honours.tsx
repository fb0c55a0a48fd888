// The awards of a whole match, and a line for everyone who played in it.

import { Character } from "../art/character";
import type { Honour, Match, MatchAward, MatchStanding } from "../generated/types";
import { Name } from "../text/names";
import { AWARD_MOODS, winnersOfAward } from "./award";
import { awardText, honourText } from "./words";
import "./match.css";

const EACH_MS = 350;
const inTurn = (index: number) => ({ animationDelay: `${index * EACH_MS}ms` });

export const Awards = ({ match }: { match: Match }) => (
  <ul class="match-cards match-awards">
    {match.awards.map((award, index) => (
      <Award {...{ award, index }} />
    ))}
  </ul>
);

function Award({ award, index }: { award: MatchAward; index: number }) {
  const { title, why } = awardText(award);
  const winners = winnersOfAward(award);
  return (
    <li style={inTurn(index)}>
      <div class="match-faces">
        {winners.map(({ character }) => (
          <Character character={character} mood={AWARD_MOODS[award.kind]} />
        ))}
      </div>
      <div class="match-words">
        <h3 class="shout">{title}</h3>
        {winners.map((player) => (
          <p class="table-clipped">
            <Name player={player} />
          </p>
        ))}
        <p>{why}</p>
      </div>
    </li>
  );
}

export const Lines = ({ rows }: { rows: MatchStanding[] }) => (
  <ul class="match-cards match-lines">
    {rows.map((row, index) => {
      const { title, why } = honourText(row.line as Honour);
      return (
        <li key={row.id} style={inTurn(index)}>
          <div class="match-faces">
            <Character character={row.character} mood="sly" />
          </div>
          <div class="match-words">
            <p class="table-clipped">
              <Name player={row} />
            </p>
            <h3 class="shout">{title}</h3>
            <p>{why}</p>
          </div>
        </li>
      );
    })}
  </ul>
);
